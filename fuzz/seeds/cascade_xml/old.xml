<opencv_storage><old type_id="opencv-haar-classifier"><size>8 8</size><stages><_><trees><_>
<_><feature><rects><_>0 0 8 8 -1.</_><_>4 0 4 8 2.</_></rects><tilted>0</tilted></feature>
<threshold>0.01</threshold><left_node>1</left_node><right_val>1.</right_val></_>
<_><feature><rects><_>1 1 6 3 -1.</_><_>3 1 2 3 3.</_><_>0 0 0 0 0.</_></rects></feature>
<threshold>-0.1</threshold><left_val>-1.</left_val><right_val>0.5</right_val></_>
</_></trees><stage_threshold>0.2</stage_threshold></_></stages></old></opencv_storage>
