; Inno Setup 6.3 or later. make_package.py compiles it, and passes Version.

#define Netsh "{sys}\netsh.exe"
#define Allow "advfirewall firewall add rule name=Lanternwood dir=in action=allow remoteip=localsubnet"
#define Forget "advfirewall firewall delete rule name=Lanternwood"

[Setup]
AppId=local.lanternwood.Lanternwood
AppName=Lanternwood
AppVersion={#Version}
DefaultDirName={autopf}\Lanternwood
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile=..\..\build\package\icon.ico
UninstallDisplayIcon={app}\Lanternwood.exe
SolidCompression=yes
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "de"; MessagesFile: "compiler:Languages\German.isl"

[CustomMessages]
en.Firewall=Let others on your local network reach your tables (adds a firewall rule)
de.Firewall=Andere im lokalen Netzwerk an deine Tische lassen (legt eine Firewall-Regel an)
en.SavedGame=Lanternwood saved game
de.SavedGame=Lanternwood-Spielstand

[Tasks]
Name: "firewall"; Description: "{cm:Firewall}"
Name: "desktop"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An update must not leave the libraries of the version before it.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\..\dist\lanternwood\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Lanternwood"; Filename: "{app}\Lanternwood.exe"
Name: "{autodesktop}\Lanternwood"; Filename: "{app}\Lanternwood.exe"; Tasks: desktop

[Registry]
Root: HKA; Subkey: "Software\Classes\.lanternwood"; ValueType: string; ValueData: "Lanternwood.Save"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Lanternwood.Save"; ValueType: string; ValueData: "{cm:SavedGame}"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Lanternwood.Save\DefaultIcon"; ValueType: string; ValueData: "{app}\Lanternwood.exe,0"
Root: HKA; Subkey: "Software\Classes\Lanternwood.Save\shell\open\command"; ValueType: string; ValueData: """{app}\Lanternwood.exe"" ""%1"""

[Run]
; The rules hold for every network profile, since Windows calls a new Wi-Fi public, but only for the local subnet.
Filename: "{#Netsh}"; Parameters: "{#Forget}"; Flags: runhidden
Filename: "{#Netsh}"; Parameters: "{#Allow} program=""{app}\Lanternwood.exe"""; Flags: runhidden; Tasks: firewall
Filename: "{#Netsh}"; Parameters: "{#Allow} program=""{app}\lanternwood-cli.exe"""; Flags: runhidden; Tasks: firewall
Filename: "{app}\Lanternwood.exe"; Description: "{cm:LaunchProgram,Lanternwood}"; Flags: postinstall nowait skipifsilent

[UninstallRun]
Filename: "{#Netsh}"; Parameters: "{#Forget}"; Flags: runhidden; RunOnceId: "firewall"
