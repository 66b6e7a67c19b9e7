<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="iceland-tiles" tilewidth="8" tileheight="8" tilecount="256" columns="16">
 <image source="iceland-tiles.png" width="128" height="128" />
 <tile id="0">
  <properties>
   <property name="territory" value="Horn" />
   <property name="continent" value="Westfjords" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="territory" value="Puffin Cliffs" />
   <property name="continent" value="Westfjords" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="territory" value="Strandir" />
   <property name="continent" value="Westfjords" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="territory" value="Dalir" />
   <property name="continent" value="West" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="territory" value="Snaefell" />
   <property name="continent" value="West" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="territory" value="Borg" />
   <property name="continent" value="West" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="territory" value="Reykjavik" />
   <property name="continent" value="South" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="territory" value="Geysir" />
   <property name="continent" value="South" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="territory" value="Hekla" />
   <property name="continent" value="South" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="territory" value="Vik" />
   <property name="continent" value="South" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="territory" value="Hofn" />
   <property name="continent" value="East" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="territory" value="Eastfjords" />
   <property name="continent" value="East" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="territory" value="Langanes" />
   <property name="continent" value="East" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="territory" value="Myvatn" />
   <property name="continent" value="North" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="territory" value="Akureyri" />
   <property name="continent" value="North" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="territory" value="Skagi" />
   <property name="continent" value="North" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="territory" value="Kjolur" />
   <property name="continent" value="Highlands" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="territory" value="Askja" />
   <property name="continent" value="Highlands" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="mountains" />
  </properties>
 </tile>
</tileset>
