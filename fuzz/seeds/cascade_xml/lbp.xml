<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>LBP</featureType><height>9</height><width>9</width>
<stages><_><stageThreshold>0</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -1 0 255 -65536 7 1 -2147483648 99</internalNodes><leafValues>-1 1</leafValues></_>
</weakClassifiers></_></stages>
<features><_><rect>0 3 3 2</rect></_></features>
</cascade></opencv_storage>
