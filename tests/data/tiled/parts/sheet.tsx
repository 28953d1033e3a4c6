<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="8" tileheight="8" spacing="1" margin="2" tilecount="16" columns="4">
 <tileoffset x="0" y="3"/>
 <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="0"/>
 <image source="../sheet.png" trans="ff00ff" width="39" height="39"/>
 <tile id="0" type="road" probability="0.5"/>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="100"/>
   <frame tileid="7" duration="150"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="shore" type="corner" tile="-1">
   <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
   <wangcolor name="Water" color="#0000ff" tile="1" probability="1"/>
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,2,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
