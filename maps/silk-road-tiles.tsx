<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="silk-road-tiles" tilewidth="8" tileheight="8" tilecount="256" columns="16">
 <image source="silk-road-tiles.png" width="128" height="128" />
 <tile id="0">
  <properties>
   <property name="territory" value="Egypt" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="territory" value="Nubia" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="territory" value="Abyssinia" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="territory" value="Somalia" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="territory" value="Swahili" />
   <property name="continent" value="Africa" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="territory" value="Syria" />
   <property name="continent" value="Arabia" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="territory" value="Babylon" />
   <property name="continent" value="Arabia" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="territory" value="Hejaz" />
   <property name="continent" value="Arabia" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="territory" value="Nejd" />
   <property name="continent" value="Arabia" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="territory" value="Yemen" />
   <property name="continent" value="Arabia" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="territory" value="Oman" />
   <property name="continent" value="Arabia" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="territory" value="Anatolia" />
   <property name="continent" value="The West" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="territory" value="Caucasus" />
   <property name="continent" value="The West" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="territory" value="Danube" />
   <property name="continent" value="The West" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="territory" value="Baltic" />
   <property name="continent" value="The West" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="territory" value="Dnieper" />
   <property name="continent" value="The West" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="territory" value="Don" />
   <property name="continent" value="The West" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="territory" value="Moscow" />
   <property name="continent" value="The West" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="territory" value="Media" />
   <property name="continent" value="Persia" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="territory" value="Fars" />
   <property name="continent" value="Persia" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="territory" value="Makran" />
   <property name="continent" value="Persia" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="territory" value="Khorasan" />
   <property name="continent" value="Persia" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="territory" value="Kabul" />
   <property name="continent" value="Persia" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="territory" value="Volga" />
   <property name="continent" value="Steppe" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="territory" value="Aral" />
   <property name="continent" value="Steppe" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="territory" value="Bukhara" />
   <property name="continent" value="Steppe" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="territory" value="Turgai" />
   <property name="continent" value="Steppe" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="territory" value="Otrar" />
   <property name="continent" value="Steppe" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="territory" value="Balkhash" />
   <property name="continent" value="Steppe" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="territory" value="Irtysh" />
   <property name="continent" value="Siberia" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="territory" value="Altai" />
   <property name="continent" value="Siberia" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="territory" value="Yenisei" />
   <property name="continent" value="Siberia" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="territory" value="Baikal" />
   <property name="continent" value="Siberia" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="territory" value="Lena" />
   <property name="continent" value="Siberia" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="territory" value="Amur" />
   <property name="continent" value="Siberia" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="territory" value="Dzungaria" />
   <property name="continent" value="Mongolia" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="territory" value="Khovd" />
   <property name="continent" value="Mongolia" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="territory" value="Orkhon" />
   <property name="continent" value="Mongolia" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="territory" value="Onon" />
   <property name="continent" value="Mongolia" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="territory" value="Gobi" />
   <property name="continent" value="Mongolia" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="territory" value="Manchuria" />
   <property name="continent" value="Mongolia" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="territory" value="Kashgar" />
   <property name="continent" value="Highlands" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="territory" value="Turfan" />
   <property name="continent" value="Highlands" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="territory" value="Dunhuang" />
   <property name="continent" value="Highlands" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="territory" value="Tibet" />
   <property name="continent" value="Highlands" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="territory" value="Amdo" />
   <property name="continent" value="Highlands" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="territory" value="Punjab" />
   <property name="continent" value="India" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="territory" value="Sindh" />
   <property name="continent" value="India" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="territory" value="Delhi" />
   <property name="continent" value="India" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="territory" value="Bengal" />
   <property name="continent" value="India" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="territory" value="Orissa" />
   <property name="continent" value="India" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="territory" value="Deccan" />
   <property name="continent" value="India" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="territory" value="Malabar" />
   <property name="continent" value="India" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="territory" value="Ceylon" />
   <property name="continent" value="India" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="territory" value="Beijing" />
   <property name="continent" value="China" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="territory" value="Shaanxi" />
   <property name="continent" value="China" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="territory" value="Shandong" />
   <property name="continent" value="China" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="territory" value="Sichuan" />
   <property name="continent" value="China" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="territory" value="Hunan" />
   <property name="continent" value="China" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="territory" value="Fujian" />
   <property name="continent" value="China" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="territory" value="Canton" />
   <property name="continent" value="China" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="territory" value="Yunnan" />
   <property name="continent" value="China" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="territory" value="Korea" />
   <property name="continent" value="Far East" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="territory" value="Hokkaido" />
   <property name="continent" value="Far East" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="territory" value="Honshu" />
   <property name="continent" value="Far East" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="territory" value="Kyushu" />
   <property name="continent" value="Far East" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="territory" value="Assam" />
   <property name="continent" value="Indochina" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="territory" value="Burma" />
   <property name="continent" value="Indochina" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="territory" value="Siam" />
   <property name="continent" value="Indochina" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="territory" value="Annam" />
   <property name="continent" value="Indochina" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="territory" value="Angkor" />
   <property name="continent" value="Indochina" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="territory" value="Malaya" />
   <property name="continent" value="Indochina" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="territory" value="Sumatra" />
   <property name="continent" value="Spice Islands" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="territory" value="Java" />
   <property name="continent" value="Spice Islands" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="territory" value="Borneo" />
   <property name="continent" value="Spice Islands" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="territory" value="Sulawesi" />
   <property name="continent" value="Spice Islands" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="territory" value="Philippines" />
   <property name="continent" value="Spice Islands" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="territory" value="Papua" />
   <property name="continent" value="Spice Islands" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="mountains" />
  </properties>
 </tile>
</tileset>
