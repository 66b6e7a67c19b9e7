<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="square-tiles" tilewidth="128" tileheight="128" tilecount="14" columns="14">
 <image source="square-tiles.png" width="1792" height="128" />
 <tile id="8">
  <properties>
   <property name="seat" type="int" value="1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="seat" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="seat" type="int" value="3" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="seat" type="int" value="4" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="seat" type="int" value="5" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="seat" type="int" value="6" />
  </properties>
 </tile>
</tileset>
