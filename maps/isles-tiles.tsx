<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="isles-tiles" tilewidth="8" tileheight="8" tilecount="256" columns="16">
 <image source="isles-tiles.png" width="128" height="128" />
 <tile id="0">
  <properties>
   <property name="territory" value="Frostholm" />
   <property name="continent" value="Northreach" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="territory" value="Pinewood" />
   <property name="continent" value="Northreach" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="territory" value="High Crag" />
   <property name="continent" value="Northreach" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="territory" value="Wolf Fell" />
   <property name="continent" value="Northreach" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="territory" value="Greywater" />
   <property name="continent" value="Northreach" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="territory" value="Goldcliff" />
   <property name="continent" value="Sunmark" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="territory" value="Amber Bay" />
   <property name="continent" value="Sunmark" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="territory" value="Dune End" />
   <property name="continent" value="Sunmark" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="territory" value="Reedmere" />
   <property name="continent" value="Mistfen" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="territory" value="Otter Point" />
   <property name="continent" value="Mistfen" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="territory" value="Low Marsh" />
   <property name="continent" value="Mistfen" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="territory" value="Ashford" />
   <property name="continent" value="Emberland" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="territory" value="Cinder Top" />
   <property name="continent" value="Emberland" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="territory" value="Red Haven" />
   <property name="continent" value="Emberland" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="territory" value="Smoke Hill" />
   <property name="continent" value="Emberland" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="mountains" />
  </properties>
 </tile>
</tileset>
