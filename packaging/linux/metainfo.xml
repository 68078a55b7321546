<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.lanternwood.Lanternwood</id>
  <name>Lanternwood</name>
  <summary>Two storybook board games for family and friends</summary>
  <!-- This licence covers only this file, so that catalogues may copy it. For the project's, see docs/contributing/building.md. -->
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LicenseRef-proprietary</project_license>
  <description>
    <p>
      Look under the trees for fairy-tale treasures in Enchanted Forest, or bring a land's memories back in
      Forgotten Kingdom. Two to six people or bots play against each other or all together, at one machine or across
      a local network.
    </p>
    <p>
      Tables on the same network find each other, and every game saves itself after each move. Both games are
      unofficial adaptations with art of their own.
    </p>
  </description>
  <launchable type="desktop-id">lanternwood.desktop</launchable>
  <provides>
    <binary>lanternwood</binary>
    <mediatype>application/x-lanternwood</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
