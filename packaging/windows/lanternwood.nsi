; The installer for one user, who needs no administrator. make_package.py passes VERSION, BUNDLE, ICON and INSTALLER.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\local.lanternwood.Lanternwood"
!define SUFFIX "Software\Classes\.lanternwood"
!define SAVE_TYPE "Software\Classes\Lanternwood.Save"

Name Lanternwood
OutFile "${INSTALLER}"
; Saves and settings are in $LOCALAPPDATA\Lanternwood, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Lanternwood"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Lanternwood ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Lanternwood.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include "${__FILEDIR__}\languages.nsh"

; Windows lets nobody write to a program that is running, so it could be neither replaced nor removed.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed Lanternwood.exe
  !insertmacro WaitUntilClosed lanternwood-cli.exe
  ${If} ${FileExists} "$INSTDIR\Lanternwood.exe" ; in any other folder, _internal is not ours
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\Lanternwood.exe"
  Delete "$INSTDIR\lanternwood-cli.exe"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(SystemTooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram ; an upgrade must not leave the libraries of the version before it
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File "${BUNDLE}\*.exe"
  File /r "${BUNDLE}\_internal"
  CreateShortcut "$SMPROGRAMS\Lanternwood.lnk" "$INSTDIR\Lanternwood.exe"

  WriteRegStr HKCU "${SUFFIX}" "" Lanternwood.Save
  WriteRegStr HKCU "${SAVE_TYPE}" "" "$(SavedGame)"
  WriteRegStr HKCU "${SAVE_TYPE}\DefaultIcon" "" "$INSTDIR\Lanternwood.exe,0"
  WriteRegStr HKCU "${SAVE_TYPE}\shell\open\command" "" '"$INSTDIR\Lanternwood.exe" "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${ENTRY}" DisplayName Lanternwood
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Lanternwood.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Lanternwood.lnk"
  DeleteRegKey HKCU "${SUFFIX}"
  DeleteRegKey HKCU "${SAVE_TYPE}"
  ${NotifyShell_AssocChanged}
  DeleteRegKey HKCU "${ENTRY}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
