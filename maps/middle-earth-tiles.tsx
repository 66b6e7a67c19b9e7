<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="middle-earth-tiles" tilewidth="8" tileheight="8" tilecount="256" columns="16">
 <image source="middle-earth-tiles.png" width="128" height="128" />
 <tile id="0">
  <properties>
   <property name="territory" value="Lindon" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="territory" value="Grey Havens" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="territory" value="Harlindon" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="territory" value="Evendim" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="territory" value="Fornost" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="territory" value="Angmar" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="territory" value="Hobbiton" />
   <property name="home" value="Hobbits" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="territory" value="Michel Delving" />
   <property name="home" value="Hobbits" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="territory" value="Buckland" />
   <property name="home" value="Hobbits" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="territory" value="South Downs" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="territory" value="Bree" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="territory" value="Trollshaws" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="territory" value="Rivendell" />
   <property name="home" value="Elves" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="territory" value="Eregion" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="territory" value="Minhiriath" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="territory" value="Tharbad" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="territory" value="Enedwaith" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="territory" value="Dunland" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="territory" value="Moria" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="territory" value="Isengard" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="territory" value="Gundabad" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="territory" value="Withered Heath" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="territory" value="Carrock" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="territory" value="Gladden Fields" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="territory" value="Lórien" />
   <property name="home" value="Elves" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="territory" value="Fangorn" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="territory" value="Woodland Realm" />
   <property name="home" value="Elves" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="territory" value="Mirkwood" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="territory" value="Dol Guldur" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="territory" value="Erebor" />
   <property name="home" value="Dwarves" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="territory" value="Dale" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="territory" value="Iron Hills" />
   <property name="home" value="Dwarves" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="territory" value="Redwater" />
   <property name="home" value="Dwarves" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="territory" value="Dorwinion" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="territory" value="East Bight" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="territory" value="Rhûn" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="territory" value="Brown Lands" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="territory" value="Dagorlad" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="territory" value="Wold" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="territory" value="Edoras" />
   <property name="home" value="Humans" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="territory" value="Anórien" />
   <property name="home" value="Humans" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="territory" value="Minas Tirith" />
   <property name="home" value="Humans" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="territory" value="Pelargir" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="territory" value="Dol Amroth" />
   <property name="home" value="Humans" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="territory" value="Lamedon" />
   <property name="home" value="Humans" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="territory" value="Anfalas" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="territory" value="Ithilien" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="territory" value="Harondor" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="territory" value="Minas Morgul" />
   <property name="home" value="Orcs" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="territory" value="Udûn" />
   <property name="home" value="Orcs" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="territory" value="Barad-dûr" />
   <property name="home" value="Orcs" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="territory" value="Nurn" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="territory" value="Khand" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="territory" value="Harad" />
   <property name="depot" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="mountains" />
  </properties>
 </tile>
</tileset>
