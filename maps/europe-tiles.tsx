<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="europe-tiles" tilewidth="8" tileheight="8" tilecount="256" columns="16">
 <image source="europe-tiles.png" width="128" height="128" />
 <tile id="0">
  <properties>
   <property name="territory" value="Ireland" />
   <property name="continent" value="Britain" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="territory" value="Scotland" />
   <property name="continent" value="Britain" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="territory" value="Wales" />
   <property name="continent" value="Britain" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="territory" value="England" />
   <property name="continent" value="Britain" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="territory" value="Portugal" />
   <property name="continent" value="Iberia" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="territory" value="Castile" />
   <property name="continent" value="Iberia" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="territory" value="Aragon" />
   <property name="continent" value="Iberia" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="territory" value="Andalusia" />
   <property name="continent" value="Iberia" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="territory" value="Brittany" />
   <property name="continent" value="France" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="territory" value="Normandy" />
   <property name="continent" value="France" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="territory" value="Burgundy" />
   <property name="continent" value="France" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="territory" value="Aquitaine" />
   <property name="continent" value="France" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="territory" value="Provence" />
   <property name="continent" value="France" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="territory" value="Low Countries" />
   <property name="continent" value="Central Europe" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="territory" value="Hanover" />
   <property name="continent" value="Central Europe" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="territory" value="Saxony" />
   <property name="continent" value="Central Europe" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="territory" value="Bavaria" />
   <property name="continent" value="Central Europe" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="territory" value="Switzerland" />
   <property name="continent" value="Central Europe" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="territory" value="Bohemia" />
   <property name="continent" value="Central Europe" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="territory" value="Austria" />
   <property name="continent" value="Central Europe" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="territory" value="Lombardy" />
   <property name="continent" value="Italy" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="territory" value="Rome" />
   <property name="continent" value="Italy" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="territory" value="Naples" />
   <property name="continent" value="Italy" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="territory" value="Sicily" />
   <property name="continent" value="Italy" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="territory" value="Sardinia" />
   <property name="continent" value="Italy" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="territory" value="Norway" />
   <property name="continent" value="Scandinavia" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="territory" value="Denmark" />
   <property name="continent" value="Scandinavia" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="territory" value="Sweden" />
   <property name="continent" value="Scandinavia" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="territory" value="Norrland" />
   <property name="continent" value="Scandinavia" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="territory" value="Finland" />
   <property name="continent" value="Scandinavia" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="territory" value="Hungary" />
   <property name="continent" value="Balkans" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="territory" value="Dalmatia" />
   <property name="continent" value="Balkans" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="territory" value="Serbia" />
   <property name="continent" value="Balkans" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="territory" value="Romania" />
   <property name="continent" value="Balkans" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="territory" value="Bulgaria" />
   <property name="continent" value="Balkans" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="territory" value="Greece" />
   <property name="continent" value="Balkans" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="territory" value="Poland" />
   <property name="continent" value="The East" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="territory" value="Baltic" />
   <property name="continent" value="The East" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="territory" value="Belarus" />
   <property name="continent" value="The East" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="territory" value="Volhynia" />
   <property name="continent" value="The East" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="territory" value="Dnieper" />
   <property name="continent" value="The East" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="territory" value="Karelia" />
   <property name="continent" value="Russia" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="territory" value="Novgorod" />
   <property name="continent" value="Russia" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="territory" value="Moscow" />
   <property name="continent" value="Russia" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="territory" value="Vologda" />
   <property name="continent" value="Russia" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="territory" value="Volga" />
   <property name="continent" value="Russia" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="territory" value="Don" />
   <property name="continent" value="Russia" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="territory" value="Ionia" />
   <property name="continent" value="Near East" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="territory" value="Anatolia" />
   <property name="continent" value="Near East" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="territory" value="Caucasus" />
   <property name="continent" value="Near East" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="territory" value="Levant" />
   <property name="continent" value="Near East" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="territory" value="Morocco" />
   <property name="continent" value="Maghreb" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="territory" value="Algeria" />
   <property name="continent" value="Maghreb" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="territory" value="Tunisia" />
   <property name="continent" value="Maghreb" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="mountains" />
  </properties>
 </tile>
</tileset>
