<?xml version="1.0"?>
<!-- A stump, and a tree with a tilted feature. -->
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType><height>8</height><width>10</width>
<stages><_><stageThreshold>-0.5</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 1.5e-02</internalNodes><leafValues>-1. 0.5</leafValues></_>
<_><internalNodes>1 0 1 0.1 -1 -2 0 -0.2</internalNodes><leafValues>0.25 1 -0.75</leafValues></_>
</weakClassifiers></_></stages>
<features><_><rects><_>0 0 10 8 -1.</_><_>0 4 10 4 2.</_></rects></_>
<_><rects><_>4 0 4 4 -1.</_><_>4 0 2 4 2.5</_></rects><tilted>1</tilted></_></features>
</cascade></opencv_storage>
