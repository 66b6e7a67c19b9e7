<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="world-tiles" tilewidth="8" tileheight="8" tilecount="256" columns="16">
 <image source="world-tiles.png" width="128" height="128" />
 <tile id="0">
  <properties>
   <property name="territory" value="Alaska" />
   <property name="continent" value="North America" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="territory" value="Northwest Territory" />
   <property name="continent" value="North America" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="territory" value="Greenland" />
   <property name="continent" value="North America" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="territory" value="Alberta" />
   <property name="continent" value="North America" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="territory" value="Ontario" />
   <property name="continent" value="North America" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="territory" value="Quebec" />
   <property name="continent" value="North America" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="territory" value="Western US" />
   <property name="continent" value="North America" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="territory" value="Eastern US" />
   <property name="continent" value="North America" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="territory" value="Central America" />
   <property name="continent" value="North America" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="territory" value="Venezuela" />
   <property name="continent" value="South America" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="territory" value="Brazil" />
   <property name="continent" value="South America" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="territory" value="Peru" />
   <property name="continent" value="South America" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="territory" value="Argentina" />
   <property name="continent" value="South America" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="territory" value="North Africa" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="territory" value="Egypt" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="territory" value="East Africa" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="territory" value="Congo" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="territory" value="South Africa" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="territory" value="Madagascar" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="territory" value="Iceland" />
   <property name="continent" value="Europe" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="territory" value="Great Britain" />
   <property name="continent" value="Europe" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="territory" value="Scandinavia" />
   <property name="continent" value="Europe" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="territory" value="Ukraine" />
   <property name="continent" value="Europe" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="territory" value="Northern Europe" />
   <property name="continent" value="Europe" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="territory" value="Western Europe" />
   <property name="continent" value="Europe" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="territory" value="Southern Europe" />
   <property name="continent" value="Europe" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="territory" value="Middle East" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="territory" value="Afghanistan" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="territory" value="India" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="territory" value="Siam" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="territory" value="China" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="territory" value="Mongolia" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="territory" value="Japan" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="territory" value="Kamchatka" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="territory" value="Irkutsk" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="territory" value="Yakutsk" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="territory" value="Siberia" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="territory" value="Ural" />
   <property name="continent" value="Asia" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="territory" value="Indonesia" />
   <property name="continent" value="Australia" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="territory" value="New Guinea" />
   <property name="continent" value="Australia" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="territory" value="Eastern Australia" />
   <property name="continent" value="Australia" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="territory" value="Western Australia" />
   <property name="continent" value="Australia" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="mountains" />
  </properties>
 </tile>
</tileset>
