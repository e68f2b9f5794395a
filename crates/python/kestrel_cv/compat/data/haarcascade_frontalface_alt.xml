<?xml version="1.0"?>
<!--
    Stump-based 20x20 gentle adaboost frontal face detector.
    Created by Rainer Lienhart.

////////////////////////////////////////////////////////////////////////////////////////

  IMPORTANT: READ BEFORE DOWNLOADING, COPYING, INSTALLING OR USING.

  By downloading, copying, installing or using the software you agree to this license.
  If you do not agree to this license, do not download, install,
  copy or use the software.


                        Intel License Agreement
                For Open Source Computer Vision Library

 Copyright (C) 2000, Intel Corporation, all rights reserved.
 Third party copyrights are property of their respective owners.

 Redistribution and use in source and binary forms, with or without modification,
 are permitted provided that the following conditions are met:

   * Redistribution's of source code must retain the above copyright notice,
     this list of conditions and the following disclaimer.

   * Redistribution's in binary form must reproduce the above copyright notice,
     this list of conditions and the following disclaimer in the documentation
     and/or other materials provided with the distribution.

   * The name of Intel Corporation may not be used to endorse or promote products
     derived from this software without specific prior written permission.

 This software is provided by the copyright holders and contributors "as is" and
 any express or implied warranties, including, but not limited to, the implied
 warranties of merchantability and fitness for a particular purpose are disclaimed.
 In no event shall the Intel Corporation or contributors be liable for any direct,
 indirect, incidental, special, exemplary, or consequential damages
 (including, but not limited to, procurement of substitute goods or services;
 loss of use, data, or profits; or business interruption) however caused
 and on any theory of liability, whether in contract, strict liability,
 or tort (including negligence or otherwise) arising in any way out of
 the use of this software, even if advised of the possibility of such damage.
-->
<opencv_storage>
<cascade type_id="opencv-cascade-classifier"><stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
    <maxWeakCount>213</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount></featureParams>
  <stageNum>22</stageNum>
  <stages>
    <_>
      <maxWeakCount>3</maxWeakCount>
      <stageThreshold>8.2268941402435303e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 4.0141958743333817e-03</internalNodes>
          <leafValues>
            3.3794190734624863e-02 8.3781069517135620e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 1.5151339583098888e-02</internalNodes>
          <leafValues>
            1.5141320228576660e-01 7.4888122081756592e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 4.2109931819140911e-03</internalNodes>
          <leafValues>
            9.0049281716346741e-02 6.3748198747634888e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>16</maxWeakCount>
      <stageThreshold>6.9566087722778320e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 3 1.6227109590545297e-03</internalNodes>
          <leafValues>
            6.9308586418628693e-02 7.1109461784362793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 2.2906649392098188e-03</internalNodes>
          <leafValues>
            1.7958030104637146e-01 6.6686922311782837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 5.0025708042085171e-03</internalNodes>
          <leafValues>
            1.6936729848384857e-01 6.5540069341659546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 7.9659894108772278e-03</internalNodes>
          <leafValues>
            5.8663320541381836e-01 9.1414518654346466e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -3.5227010957896709e-03</internalNodes>
          <leafValues>
            1.4131669700145721e-01 6.0318958759307861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 3.6667689681053162e-02</internalNodes>
          <leafValues>
            3.6756721138954163e-01 7.9203182458877563e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 9.3361474573612213e-03</internalNodes>
          <leafValues>
            6.1613857746124268e-01 2.0885099470615387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 8.6961314082145691e-03</internalNodes>
          <leafValues>
            2.8362309932708740e-01 6.3602739572525024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 1.1488880263641477e-03</internalNodes>
          <leafValues>
            2.2235809266567230e-01 5.8007007837295532e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 -2.1484689787030220e-03</internalNodes>
          <leafValues>
            2.4064640700817108e-01 5.7870548963546753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 2.1219060290604830e-03</internalNodes>
          <leafValues>
            5.5596548318862915e-01 1.3622370362281799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -9.3949146568775177e-02</internalNodes>
          <leafValues>
            8.5027372837066650e-01 4.7177401185035706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 1.3777789426967502e-03</internalNodes>
          <leafValues>
            5.9936738014221191e-01 2.8345298767089844e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 7.3063157498836517e-02</internalNodes>
          <leafValues>
            4.3418860435485840e-01 7.0600342750549316e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 3.6767389974556863e-04</internalNodes>
          <leafValues>
            3.0278879404067993e-01 6.0515749454498291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -6.0479710809886456e-03</internalNodes>
          <leafValues>
            1.7984339594841003e-01 5.6752568483352661e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>21</maxWeakCount>
      <stageThreshold>9.4985427856445312e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 19 -1.6510689631104469e-02</internalNodes>
          <leafValues>
            6.6442251205444336e-01 1.4248579740524292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 2.7052499353885651e-03</internalNodes>
          <leafValues>
            6.3253521919250488e-01 1.2884770333766937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 2.8069869149476290e-03</internalNodes>
          <leafValues>
            1.2402880191802979e-01 6.1931931972503662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 -1.5402400167658925e-03</internalNodes>
          <leafValues>
            1.4321430027484894e-01 5.6700158119201660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 -5.6386279175058007e-04</internalNodes>
          <leafValues>
            1.6574330627918243e-01 5.9052079916000366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 1.9253729842603207e-03</internalNodes>
          <leafValues>
            2.6955071091651917e-01 5.7388240098953247e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 -5.0214841030538082e-03</internalNodes>
          <leafValues>
            1.8935389816761017e-01 5.7827740907669067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 2.6365420781075954e-03</internalNodes>
          <leafValues>
            2.3093290627002716e-01 5.6954258680343628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 -1.5127769438549876e-03</internalNodes>
          <leafValues>
            2.7596020698547363e-01 5.9566420316696167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -1.0157439857721329e-02</internalNodes>
          <leafValues>
            1.7325380444526672e-01 5.5220472812652588e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -1.1953660286962986e-02</internalNodes>
          <leafValues>
            1.3394099473953247e-01 5.5590140819549561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 4.8859491944313049e-03</internalNodes>
          <leafValues>
            3.6287039518356323e-01 6.1888492107391357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 -8.0132916569709778e-02</internalNodes>
          <leafValues>
            9.1211050748825073e-02 5.4759448766708374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 1.0643280111253262e-03</internalNodes>
          <leafValues>
            3.7151429057121277e-01 5.7113999128341675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 -1.3419450260698795e-03</internalNodes>
          <leafValues>
            5.9533137083053589e-01 3.3180978894233704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 -5.4601140320301056e-02</internalNodes>
          <leafValues>
            1.8440659344196320e-01 5.6028461456298828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 2.9071690514683723e-03</internalNodes>
          <leafValues>
            3.5942441225051880e-01 6.1317151784896851e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 7.4718717951327562e-04</internalNodes>
          <leafValues>
            5.9943532943725586e-01 3.4595629572868347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 4.3013808317482471e-03</internalNodes>
          <leafValues>
            4.1726520657539368e-01 6.9908452033996582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 4.5017572119832039e-03</internalNodes>
          <leafValues>
            4.5097151398658752e-01 7.8014570474624634e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 2.4138500913977623e-02</internalNodes>
          <leafValues>
            5.4382127523422241e-01 1.3198269903659821e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>39</maxWeakCount>
      <stageThreshold>1.8412969589233398e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 40 1.9212230108678341e-03</internalNodes>
          <leafValues>
            1.4152669906616211e-01 6.1998707056045532e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 -1.2748669541906565e-04</internalNodes>
          <leafValues>
            6.1910742521286011e-01 1.8849289417266846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 5.1409931620582938e-04</internalNodes>
          <leafValues>
            1.4873969554901123e-01 5.8579277992248535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 4.1878609918057919e-03</internalNodes>
          <leafValues>
            2.7469098567962646e-01 6.3592398166656494e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 5.1015717908740044e-03</internalNodes>
          <leafValues>
            5.8708512783050537e-01 2.1756289899349213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 -2.1448440384119749e-03</internalNodes>
          <leafValues>
            5.8809447288513184e-01 2.9795908927917480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 -2.8977119363844395e-03</internalNodes>
          <leafValues>
            2.3733270168304443e-01 5.8766472339630127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -2.1610679104924202e-02</internalNodes>
          <leafValues>
            1.2206549942493439e-01 5.1942020654678345e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -4.6299318782985210e-03</internalNodes>
          <leafValues>
            2.6312309503555298e-01 5.8174091577529907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 5.9393711853772402e-04</internalNodes>
          <leafValues>
            3.6386200785636902e-01 5.6985449790954590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 5.3878661245107651e-02</internalNodes>
          <leafValues>
            4.3035310506820679e-01 7.5593662261962891e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 1.8887349870055914e-03</internalNodes>
          <leafValues>
            2.1226030588150024e-01 5.6134271621704102e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 -2.3635339457541704e-03</internalNodes>
          <leafValues>
            5.6318491697311401e-01 2.6427671313285828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 2.4017799645662308e-02</internalNodes>
          <leafValues>
            5.7971078157424927e-01 2.7517059445381165e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 2.0543030404951423e-04</internalNodes>
          <leafValues>
            2.7052420377731323e-01 5.7525688409805298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 8.4790197433903813e-04</internalNodes>
          <leafValues>
            5.4356247186660767e-01 2.3348769545555115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 1.4091329649090767e-03</internalNodes>
          <leafValues>
            5.3194248676300049e-01 2.0631550252437592e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 1.4642629539594054e-03</internalNodes>
          <leafValues>
            5.4189807176589966e-01 3.0688610672950745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 1.6352549428120255e-03</internalNodes>
          <leafValues>
            3.6953729391098022e-01 6.1128681898117065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 8.3172752056270838e-04</internalNodes>
          <leafValues>
            3.5650369524955750e-01 6.0252362489700317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 -2.0998890977352858e-03</internalNodes>
          <leafValues>
            1.9139820337295532e-01 5.3628271818161011e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 -7.4213981861248612e-04</internalNodes>
          <leafValues>
            3.8355550169944763e-01 5.5293101072311401e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 3.2655049581080675e-03</internalNodes>
          <leafValues>
            4.3128961324691772e-01 7.1018958091735840e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 8.9134991867467761e-04</internalNodes>
          <leafValues>
            3.9848309755325317e-01 6.3919639587402344e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 -1.5284179709851742e-02</internalNodes>
          <leafValues>
            2.3667329549789429e-01 5.4337137937545776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 4.8381411470472813e-03</internalNodes>
          <leafValues>
            5.8175009489059448e-01 3.2391890883445740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 -9.1093179071322083e-04</internalNodes>
          <leafValues>
            5.5405938625335693e-01 2.9118689894676208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 -6.1275060288608074e-03</internalNodes>
          <leafValues>
            1.7752550542354584e-01 5.1966291666030884e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -4.4576259097084403e-04</internalNodes>
          <leafValues>
            3.0241701006889343e-01 5.5335938930511475e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 2.2646540775895119e-02</internalNodes>
          <leafValues>
            4.4149309396743774e-01 6.9753772020339966e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 -1.8804960418492556e-03</internalNodes>
          <leafValues>
            2.7913948893547058e-01 5.4979521036148071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 7.0889107882976532e-03</internalNodes>
          <leafValues>
            5.2631992101669312e-01 2.3855470120906830e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 1.7318050377070904e-03</internalNodes>
          <leafValues>
            4.3193790316581726e-01 6.9836008548736572e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 -6.8482700735330582e-03</internalNodes>
          <leafValues>
            3.0820429325103760e-01 5.3909200429916382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 -1.5062530110299122e-05</internalNodes>
          <leafValues>
            5.5219221115112305e-01 3.1203660368919373e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 2.9475569725036621e-02</internalNodes>
          <leafValues>
            5.4013228416442871e-01 1.7706030607223511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 8.1387329846620560e-03</internalNodes>
          <leafValues>
            5.1786178350448608e-01 1.2110190093517303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 2.0942950621247292e-02</internalNodes>
          <leafValues>
            5.2902942895889282e-01 3.3112218976020813e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 -9.5665529370307922e-03</internalNodes>
          <leafValues>
            7.4719941616058350e-01 4.4519689679145813e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>33</maxWeakCount>
      <stageThreshold>1.5324139595031738e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 79 -2.8206960996612906e-04</internalNodes>
          <leafValues>
            2.0640860497951508e-01 6.0767322778701782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 1.6790600493550301e-03</internalNodes>
          <leafValues>
            5.8519971370697021e-01 1.2553839385509491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 6.9827912375330925e-04</internalNodes>
          <leafValues>
            9.4018429517745972e-02 5.7289612293243408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 7.8959012171253562e-04</internalNodes>
          <leafValues>
            1.7819879949092865e-01 5.6943088769912720e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 -2.8560499195009470e-03</internalNodes>
          <leafValues>
            1.6383990645408630e-01 5.7886648178100586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 -3.8122469559311867e-03</internalNodes>
          <leafValues>
            2.0854400098323822e-01 5.5085647106170654e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 1.5896620461717248e-03</internalNodes>
          <leafValues>
            5.7027608156204224e-01 1.8572150170803070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 1.0078339837491512e-02</internalNodes>
          <leafValues>
            5.1169431209564209e-01 2.1897700428962708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 -6.3526302576065063e-02</internalNodes>
          <leafValues>
            7.1313798427581787e-01 4.0438130497932434e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 -9.1031491756439209e-03</internalNodes>
          <leafValues>
            2.5671818852424622e-01 5.4639732837677002e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 -2.4035000242292881e-03</internalNodes>
          <leafValues>
            1.7006659507751465e-01 5.5909740924835205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 1.5226360410451889e-03</internalNodes>
          <leafValues>
            5.4105567932128906e-01 2.6190540194511414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 1.7997439950704575e-02</internalNodes>
          <leafValues>
            3.7324368953704834e-01 6.5352207422256470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -6.4538191072642803e-03</internalNodes>
          <leafValues>
            2.6264819502830505e-01 5.5374461412429810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 -1.1880760081112385e-02</internalNodes>
          <leafValues>
            2.0037539303302765e-01 5.5447459220886230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 1.2713660253211856e-03</internalNodes>
          <leafValues>
            5.5919027328491211e-01 3.0319759249687195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 1.1376109905540943e-03</internalNodes>
          <leafValues>
            2.7304071187973022e-01 5.6465089321136475e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 -4.2651998810470104e-03</internalNodes>
          <leafValues>
            1.4059090614318848e-01 5.4618209600448608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -2.9602861031889915e-03</internalNodes>
          <leafValues>
            1.7950350046157837e-01 5.4592901468276978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 -8.8448226451873779e-03</internalNodes>
          <leafValues>
            5.7367831468582153e-01 2.8092199563980103e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 -6.6430689767003059e-03</internalNodes>
          <leafValues>
            2.3706759512424469e-01 5.5038261413574219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 3.9997808635234833e-03</internalNodes>
          <leafValues>
            5.6081998348236084e-01 3.3042821288108826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 -4.1221720166504383e-03</internalNodes>
          <leafValues>
            1.6401059925556183e-01 5.3789931535720825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 1.5624909661710262e-02</internalNodes>
          <leafValues>
            5.2276492118835449e-01 2.2886039316654205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 -1.0356419719755650e-02</internalNodes>
          <leafValues>
            7.0161938667297363e-01 4.2529278993606567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 -8.7960809469223022e-03</internalNodes>
          <leafValues>
            2.7673470973968506e-01 5.3558301925659180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 1.6226939857006073e-01</internalNodes>
          <leafValues>
            4.3422400951385498e-01 7.4425792694091797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 4.5542530715465546e-03</internalNodes>
          <leafValues>
            5.7264858484268188e-01 2.5821250677108765e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 -2.1309209987521172e-03</internalNodes>
          <leafValues>
            2.1068480610847473e-01 5.3610187768936157e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 -1.3208420015871525e-02</internalNodes>
          <leafValues>
            7.5937908887863159e-01 4.5524680614471436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 -6.5996676683425903e-02</internalNodes>
          <leafValues>
            1.2524759769439697e-01 5.3440397977828979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 7.9142656177282333e-03</internalNodes>
          <leafValues>
            3.3153840899467468e-01 5.6010431051254272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 2.0894279703497887e-02</internalNodes>
          <leafValues>
            5.5060499906539917e-01 2.7688381075859070e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>44</maxWeakCount>
      <stageThreshold>2.1010639190673828e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 112 1.1961159761995077e-03</internalNodes>
          <leafValues>
            1.7626909911632538e-01 6.1562412977218628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 -1.8679830245673656e-03</internalNodes>
          <leafValues>
            6.1181068420410156e-01 1.8323999643325806e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 -1.9579799845814705e-04</internalNodes>
          <leafValues>
            9.9044263362884521e-02 5.7238161563873291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 -8.0255657667294145e-04</internalNodes>
          <leafValues>
            5.5798798799514771e-01 2.3772829771041870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 -2.4510810617357492e-03</internalNodes>
          <leafValues>
            2.2314579784870148e-01 5.8589351177215576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 5.0361850298941135e-04</internalNodes>
          <leafValues>
            2.6539939641952515e-01 5.7941037416458130e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 4.0293349884450436e-03</internalNodes>
          <leafValues>
            5.8038270473480225e-01 2.4848650395870209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -1.4451709575951099e-02</internalNodes>
          <leafValues>
            1.8303519487380981e-01 5.4842048883438110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 2.0380979403853416e-03</internalNodes>
          <leafValues>
            3.3635589480400085e-01 6.0510927438735962e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 -1.6155190533027053e-03</internalNodes>
          <leafValues>
            2.2866420447826385e-01 5.4412460327148438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 3.3458340913057327e-03</internalNodes>
          <leafValues>
            5.6259131431579590e-01 2.3923380672931671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 1.6379579901695251e-03</internalNodes>
          <leafValues>
            3.9069938659667969e-01 5.9646219015121460e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 3.0251210555434227e-02</internalNodes>
          <leafValues>
            5.2484822273254395e-01 1.5757469832897186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 3.7251990288496017e-02</internalNodes>
          <leafValues>
            4.1943109035491943e-01 6.7484188079833984e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 -2.5109790265560150e-02</internalNodes>
          <leafValues>
            1.8825499713420868e-01 5.4734510183334351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 -5.3099058568477631e-03</internalNodes>
          <leafValues>
            1.3399730622768402e-01 5.2271109819412231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 1.2086479691788554e-03</internalNodes>
          <leafValues>
            3.7620881199836731e-01 6.1096358299255371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 -2.1907679736614227e-02</internalNodes>
          <leafValues>
            2.6631429791450500e-01 5.4040068387985229e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 5.4116579703986645e-03</internalNodes>
          <leafValues>
            5.3635787963867188e-01 2.2322730720043182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 6.9946326315402985e-02</internalNodes>
          <leafValues>
            5.3582328557968140e-01 2.4536980688571930e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 3.4520021290518343e-04</internalNodes>
          <leafValues>
            2.4096719920635223e-01 5.3769302368164062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 1.2627709656953812e-03</internalNodes>
          <leafValues>
            5.4258567094802856e-01 3.1556931138038635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 2.2719509899616241e-02</internalNodes>
          <leafValues>
            4.1584059596061707e-01 6.5978652238845825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 -1.8111000536009669e-03</internalNodes>
          <leafValues>
            2.8112530708312988e-01 5.5052447319030762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 3.3469670452177525e-03</internalNodes>
          <leafValues>
            5.2600282430648804e-01 1.8914650380611420e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 4.0791751234792173e-04</internalNodes>
          <leafValues>
            5.6735092401504517e-01 3.3442100882530212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 1.2734799645841122e-02</internalNodes>
          <leafValues>
            5.3435921669006348e-01 2.3956120014190674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 -7.3119727894663811e-03</internalNodes>
          <leafValues>
            6.0108900070190430e-01 4.0222078561782837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 -5.6948751211166382e-02</internalNodes>
          <leafValues>
            8.1991511583328247e-01 4.5431908965110779e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 -5.0116591155529022e-03</internalNodes>
          <leafValues>
            2.2002810239791870e-01 5.3577107191085815e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 6.0334368608891964e-03</internalNodes>
          <leafValues>
            4.4130811095237732e-01 7.1817511320114136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 3.9437441155314445e-03</internalNodes>
          <leafValues>
            5.4788607358932495e-01 2.7917331457138062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 -3.6591119132936001e-03</internalNodes>
          <leafValues>
            6.3578677177429199e-01 3.9897239208221436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 -3.8456181064248085e-03</internalNodes>
          <leafValues>
            3.4936860203742981e-01 5.3006649017333984e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -7.1926261298358440e-03</internalNodes>
          <leafValues>
            1.1196149885654449e-01 5.2296727895736694e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 -5.2798941731452942e-02</internalNodes>
          <leafValues>
            2.3871029913425446e-01 5.4534512758255005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 -7.9537667334079742e-03</internalNodes>
          <leafValues>
            7.5869178771972656e-01 4.4393768906593323e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 -2.7344180271029472e-03</internalNodes>
          <leafValues>
            2.5654768943786621e-01 5.4893219470977783e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -1.8507939530536532e-03</internalNodes>
          <leafValues>
            6.7343479394912720e-01 4.2524749040603638e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 1.5918919816613197e-02</internalNodes>
          <leafValues>
            5.4883527755737305e-01 2.2926619648933411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 -1.2687679845839739e-03</internalNodes>
          <leafValues>
            6.1043310165405273e-01 4.0223899483680725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 6.2883910723030567e-03</internalNodes>
          <leafValues>
            5.3108531236648560e-01 1.5361930429935455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 -6.2259892001748085e-03</internalNodes>
          <leafValues>
            1.7291119694709778e-01 5.2416062355041504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 -1.2132599949836731e-02</internalNodes>
          <leafValues>
            6.5977597236633301e-01 4.3251821398735046e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>50</maxWeakCount>
      <stageThreshold>2.3918790817260742e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 156 -3.9184908382594585e-03</internalNodes>
          <leafValues>
            6.1034351587295532e-01 1.4693309366703033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 1.5971299726516008e-03</internalNodes>
          <leafValues>
            2.6323631405830383e-01 5.8964669704437256e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 1.7780110239982605e-02</internalNodes>
          <leafValues>
            5.8728742599487305e-01 1.7603619396686554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 6.5334769897162914e-04</internalNodes>
          <leafValues>
            1.5678019821643829e-01 5.5960661172866821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 -2.8353091329336166e-04</internalNodes>
          <leafValues>
            1.9131539762020111e-01 5.7320362329483032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 1.6104689566418529e-03</internalNodes>
          <leafValues>
            2.9149138927459717e-01 5.6230807304382324e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -9.7750619053840637e-02</internalNodes>
          <leafValues>
            1.9434769451618195e-01 5.6482332944869995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 5.5182358482852578e-04</internalNodes>
          <leafValues>
            3.1346169114112854e-01 5.5046397447586060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 -1.2858220376074314e-02</internalNodes>
          <leafValues>
            2.5364819169044495e-01 5.7601428031921387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 4.1530239395797253e-03</internalNodes>
          <leafValues>
            5.7677221298217773e-01 3.6597740650177002e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 1.7092459602281451e-03</internalNodes>
          <leafValues>
            2.8431910276412964e-01 5.9189391136169434e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 7.5217359699308872e-03</internalNodes>
          <leafValues>
            4.0524271130561829e-01 6.1831092834472656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 2.2479810286313295e-03</internalNodes>
          <leafValues>
            5.7837551832199097e-01 3.1354010105133057e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 5.2006211131811142e-02</internalNodes>
          <leafValues>
            5.5413120985031128e-01 1.9166369736194611e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 1.2085529975593090e-02</internalNodes>
          <leafValues>
            4.0326559543609619e-01 6.6445910930633545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 1.4687820112158079e-05</internalNodes>
          <leafValues>
            3.5359779000282288e-01 5.7093828916549683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 7.1395188570022583e-06</internalNodes>
          <leafValues>
            3.0374449491500854e-01 5.6102699041366577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 -4.6001640148460865e-03</internalNodes>
          <leafValues>
            7.1810871362686157e-01 4.5803260803222656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 2.0058949012309313e-03</internalNodes>
          <leafValues>
            5.6219518184661865e-01 2.9536840319633484e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 4.5050270855426788e-03</internalNodes>
          <leafValues>
            4.6153879165649414e-01 7.6190179586410522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 1.1746830306947231e-02</internalNodes>
          <leafValues>
            5.3438371419906616e-01 1.7725290358066559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 -5.8316338807344437e-02</internalNodes>
          <leafValues>
            1.6862459480762482e-01 5.3407722711563110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 2.3629379575140774e-04</internalNodes>
          <leafValues>
            3.7920561432838440e-01 6.0268038511276245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -7.8156180679798126e-03</internalNodes>
          <leafValues>
            1.5128670632839203e-01 5.3243237733840942e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 -1.0876160115003586e-02</internalNodes>
          <leafValues>
            2.0818220078945160e-01 5.3199452161788940e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 -2.7745519764721394e-03</internalNodes>
          <leafValues>
            4.0982469916343689e-01 5.2103281021118164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 -7.8276381827890873e-04</internalNodes>
          <leafValues>
            5.6932741403579712e-01 3.4788420796394348e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 1.3870409689843655e-02</internalNodes>
          <leafValues>
            5.3267508745193481e-01 2.2576980292797089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -2.3674910888075829e-02</internalNodes>
          <leafValues>
            1.5513050556182861e-01 5.2007079124450684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 -1.4879409718560055e-05</internalNodes>
          <leafValues>
            5.5005669593811035e-01 3.8201761245727539e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 3.6190641112625599e-03</internalNodes>
          <leafValues>
            4.2386838793754578e-01 6.6397482156753540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -1.9817110151052475e-02</internalNodes>
          <leafValues>
            2.1500380337238312e-01 5.3823578357696533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -3.8154039066284895e-03</internalNodes>
          <leafValues>
            6.6757112741470337e-01 4.2152971029281616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 -4.9775829538702965e-03</internalNodes>
          <leafValues>
            2.2672890126705170e-01 5.3863281011581421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 2.2441020701080561e-03</internalNodes>
          <leafValues>
            4.3086910247802734e-01 6.8557357788085938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 1.2282459996640682e-02</internalNodes>
          <leafValues>
            5.8366149663925171e-01 3.4674790501594543e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -2.8548699337989092e-03</internalNodes>
          <leafValues>
            7.0169448852539062e-01 4.3114539980888367e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 -3.7875669077038765e-03</internalNodes>
          <leafValues>
            2.8953450918197632e-01 5.2249461412429810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 -1.2201230274513364e-03</internalNodes>
          <leafValues>
            2.9755708575248718e-01 5.4816448688507080e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 1.0160599835216999e-02</internalNodes>
          <leafValues>
            4.8888179659843445e-01 8.1826978921890259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 -1.6174569725990295e-02</internalNodes>
          <leafValues>
            1.4814929664134979e-01 5.2399927377700806e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 1.9292460754513741e-02</internalNodes>
          <leafValues>
            4.7863098978996277e-01 7.3781907558441162e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 -3.2479539513587952e-03</internalNodes>
          <leafValues>
            7.3742228746414185e-01 4.4706439971923828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 -9.3803480267524719e-03</internalNodes>
          <leafValues>
            3.4891548752784729e-01 5.5379962921142578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 -1.2606129981577396e-02</internalNodes>
          <leafValues>
            2.3796869814395905e-01 5.3154432773590088e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 -2.5621930137276649e-02</internalNodes>
          <leafValues>
            1.9646880030632019e-01 5.1387697458267212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 -7.5741496402770281e-05</internalNodes>
          <leafValues>
            5.5905228853225708e-01 3.3658531308174133e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -8.9210882782936096e-02</internalNodes>
          <leafValues>
            6.3404656946659088e-02 5.1626348495483398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 -2.7670480776578188e-03</internalNodes>
          <leafValues>
            7.3234677314758301e-01 4.4907060265541077e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 2.7152578695677221e-04</internalNodes>
          <leafValues>
            4.1148349642753601e-01 5.9855180978775024e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>51</maxWeakCount>
      <stageThreshold>2.4527879714965820e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 206 1.4786219689995050e-03</internalNodes>
          <leafValues>
            2.6635450124740601e-01 6.6433167457580566e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 -1.8741659587249160e-03</internalNodes>
          <leafValues>
            6.1438488960266113e-01 2.5185129046440125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 -1.7151009524241090e-03</internalNodes>
          <leafValues>
            5.7663410902023315e-01 2.3974630236625671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 -1.8939269939437509e-03</internalNodes>
          <leafValues>
            5.6820458173751831e-01 2.5291448831558228e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -5.3006052039563656e-03</internalNodes>
          <leafValues>
            1.6406759619712830e-01 5.5560797452926636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 -4.6662531793117523e-02</internalNodes>
          <leafValues>
            6.1231541633605957e-01 4.7628301382064819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 -7.9431332414969802e-04</internalNodes>
          <leafValues>
            5.7078588008880615e-01 2.8394040465354919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 1.4891670085489750e-02</internalNodes>
          <leafValues>
            4.0896728634834290e-01 6.0063672065734863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 -1.2046529445797205e-03</internalNodes>
          <leafValues>
            5.7124507427215576e-01 2.7052891254425049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 6.0619381256401539e-03</internalNodes>
          <leafValues>
            5.2625042200088501e-01 3.2622259855270386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 -2.5286648888140917e-03</internalNodes>
          <leafValues>
            6.8538308143615723e-01 4.1992568969726562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 -5.9010218828916550e-03</internalNodes>
          <leafValues>
            3.2662820816040039e-01 5.4348129034042358e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 5.6702760048210621e-03</internalNodes>
          <leafValues>
            5.4684108495712280e-01 2.3190039396286011e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 -3.0304100364446640e-03</internalNodes>
          <leafValues>
            5.5706679821014404e-01 2.7082380652427673e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 2.9803649522364140e-03</internalNodes>
          <leafValues>
            3.7005689740180969e-01 5.8906257152557373e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 -7.5840510427951813e-02</internalNodes>
          <leafValues>
            2.1400700509548187e-01 5.4199481010437012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 1.9262539222836494e-02</internalNodes>
          <leafValues>
            5.5267721414566040e-01 2.7265900373458862e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 1.8888259364757687e-04</internalNodes>
          <leafValues>
            3.9580118656158447e-01 6.0172098875045776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 2.9369549825787544e-02</internalNodes>
          <leafValues>
            5.2413737773895264e-01 1.4357580244541168e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 1.0417619487270713e-03</internalNodes>
          <leafValues>
            3.3854091167449951e-01 5.9299832582473755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 2.6125640142709017e-03</internalNodes>
          <leafValues>
            5.4853779077529907e-01 3.0215978622436523e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 9.6977467183023691e-04</internalNodes>
          <leafValues>
            3.3752760291099548e-01 5.5320328474044800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 5.9512659208849072e-04</internalNodes>
          <leafValues>
            5.6317430734634399e-01 3.3593991398811340e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 -1.0156559944152832e-01</internalNodes>
          <leafValues>
            6.3735038042068481e-02 5.2304250001907349e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 3.6156699061393738e-02</internalNodes>
          <leafValues>
            5.1369631290435791e-01 1.0295289754867554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 3.4624140243977308e-03</internalNodes>
          <leafValues>
            3.8793200254440308e-01 5.5582892894744873e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 1.9554980099201202e-02</internalNodes>
          <leafValues>
            5.2500867843627930e-01 1.8758599460124969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 -2.3121440317481756e-03</internalNodes>
          <leafValues>
            6.6720288991928101e-01 4.6796411275863647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -1.8605289515107870e-03</internalNodes>
          <leafValues>
            7.1633791923522949e-01 4.3346709012985229e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 -9.4026362057775259e-04</internalNodes>
          <leafValues>
            3.0213609337806702e-01 5.6502032279968262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 -5.2418331615626812e-03</internalNodes>
          <leafValues>
            1.8200090527534485e-01 5.2502560615539551e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 1.1729019752237946e-04</internalNodes>
          <leafValues>
            3.3891880512237549e-01 5.4459732770919800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 1.1878840159624815e-03</internalNodes>
          <leafValues>
            4.0853491425514221e-01 6.2535631656646729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 -1.0881359688937664e-02</internalNodes>
          <leafValues>
            3.3783990144729614e-01 5.7000827789306641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 1.7354859737679362e-03</internalNodes>
          <leafValues>
            4.2046359181404114e-01 6.5230387449264526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 -6.5119052305817604e-03</internalNodes>
          <leafValues>
            2.5952160358428955e-01 5.4281437397003174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 -1.2136430013924837e-03</internalNodes>
          <leafValues>
            6.1651438474655151e-01 3.9778938889503479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 -1.0354240424931049e-02</internalNodes>
          <leafValues>
            1.6280280053615570e-01 5.2195048332214355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 5.5858830455690622e-04</internalNodes>
          <leafValues>
            3.1996509432792664e-01 5.5035740137100220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 1.5299649909138680e-02</internalNodes>
          <leafValues>
            4.1039940714836121e-01 6.1223882436752319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -2.1588210016489029e-02</internalNodes>
          <leafValues>
            1.0349129885435104e-01 5.1973849534988403e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 -1.2834629416465759e-01</internalNodes>
          <leafValues>
            8.4938651323318481e-01 4.8931029438972473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -2.2927189711481333e-03</internalNodes>
          <leafValues>
            3.1301578879356384e-01 5.4715752601623535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 7.9915106296539307e-02</internalNodes>
          <leafValues>
            4.8563209176063538e-01 6.0739892721176147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 -7.9441092908382416e-02</internalNodes>
          <leafValues>
            8.3946740627288818e-01 4.6245330572128296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 -5.2800010889768600e-03</internalNodes>
          <leafValues>
            1.8816959857940674e-01 5.3066980838775635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 1.0463109938427806e-03</internalNodes>
          <leafValues>
            5.2712291479110718e-01 2.5830659270286560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 2.6317298761568964e-04</internalNodes>
          <leafValues>
            4.2353048920631409e-01 5.7354408502578735e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 -3.6173160187900066e-03</internalNodes>
          <leafValues>
            6.9343960285186768e-01 4.4954448938369751e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 1.1421879753470421e-02</internalNodes>
          <leafValues>
            5.9009212255477905e-01 4.1381931304931641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -1.9963278900831938e-03</internalNodes>
          <leafValues>
            6.4663827419281006e-01 4.3272399902343750e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>56</maxWeakCount>
      <stageThreshold>2.7153350830078125e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 257 -9.9691245704889297e-03</internalNodes>
          <leafValues>
            6.1423242092132568e-01 2.4822120368480682e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 7.3073059320449829e-04</internalNodes>
          <leafValues>
            5.7049518823623657e-01 2.3219659924507141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 6.4045301405712962e-04</internalNodes>
          <leafValues>
            2.1122519671916962e-01 5.8149331808090210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 4.5424019917845726e-03</internalNodes>
          <leafValues>
            2.9504820704460144e-01 5.8663117885589600e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 9.2477443104144186e-05</internalNodes>
          <leafValues>
            2.9909908771514893e-01 5.7913267612457275e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -8.6603146046400070e-03</internalNodes>
          <leafValues>
            2.8130298852920532e-01 5.6355422735214233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 8.0515816807746887e-03</internalNodes>
          <leafValues>
            3.5353690385818481e-01 6.0547572374343872e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 4.3835240649059415e-04</internalNodes>
          <leafValues>
            5.5965322256088257e-01 2.7315109968185425e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 -9.8168973636347800e-05</internalNodes>
          <leafValues>
            5.9780317544937134e-01 3.6385610699653625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 -1.1298790341243148e-03</internalNodes>
          <leafValues>
            2.7552521228790283e-01 5.4327291250228882e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 6.4356150105595589e-03</internalNodes>
          <leafValues>
            4.3056419491767883e-01 7.0698332786560059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 -5.6829329580068588e-02</internalNodes>
          <leafValues>
            2.4952429533004761e-01 5.2949970960617065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 4.0668169967830181e-03</internalNodes>
          <leafValues>
            5.4785531759262085e-01 2.4977239966392517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 4.8164798499783501e-05</internalNodes>
          <leafValues>
            3.9386010169982910e-01 5.7063561677932739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 6.1795017682015896e-03</internalNodes>
          <leafValues>
            4.4076061248779297e-01 7.3947668075561523e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 6.4985752105712891e-03</internalNodes>
          <leafValues>
            5.4452431201934814e-01 2.4791529774665833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 -1.0211090557277203e-03</internalNodes>
          <leafValues>
            2.5447669625282288e-01 5.3389710187911987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 -5.4247528314590454e-03</internalNodes>
          <leafValues>
            2.7188581228256226e-01 5.3240692615509033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 -1.0559899965301156e-03</internalNodes>
          <leafValues>
            3.1782880425453186e-01 5.5345088243484497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 6.6465808777138591e-04</internalNodes>
          <leafValues>
            4.2842191457748413e-01 6.5581941604614258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 -2.7524109464138746e-04</internalNodes>
          <leafValues>
            5.9028607606887817e-01 3.8102629780769348e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 4.2293202131986618e-03</internalNodes>
          <leafValues>
            3.8164898753166199e-01 5.7093858718872070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 -3.2868210691958666e-03</internalNodes>
          <leafValues>
            1.7477439343929291e-01 5.2595442533493042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 1.5611879643984139e-04</internalNodes>
          <leafValues>
            3.6017221212387085e-01 5.7256120443344116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 -7.3621381488919724e-06</internalNodes>
          <leafValues>
            5.4018580913543701e-01 3.0444970726966858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 -1.4767250046133995e-02</internalNodes>
          <leafValues>
            3.2207700610160828e-01 5.5734348297119141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 2.4489590898156166e-02</internalNodes>
          <leafValues>
            4.3015280365943909e-01 6.5188127756118774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 -3.7652091123163700e-04</internalNodes>
          <leafValues>
            3.5645830631256104e-01 5.5982369184494019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 7.3657688517414499e-06</internalNodes>
          <leafValues>
            3.4907829761505127e-01 5.5618977546691895e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 -1.5099939890205860e-02</internalNodes>
          <leafValues>
            1.7762720584869385e-01 5.3352999687194824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 -3.8316650316119194e-03</internalNodes>
          <leafValues>
            6.1496877670288086e-01 4.2213940620422363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 1.6925400123000145e-02</internalNodes>
          <leafValues>
            5.4130148887634277e-01 2.1665850281715393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -3.0477850232273340e-03</internalNodes>
          <leafValues>
            6.4494907855987549e-01 4.3546178936958313e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 3.2140589319169521e-03</internalNodes>
          <leafValues>
            5.4001551866531372e-01 3.5232171416282654e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 -4.0023201145231724e-03</internalNodes>
          <leafValues>
            2.7745240926742554e-01 5.3384172916412354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 7.4182129465043545e-03</internalNodes>
          <leafValues>
            5.6767392158508301e-01 3.7028178572654724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 -8.8764587417244911e-03</internalNodes>
          <leafValues>
            7.7492219209671021e-01 4.5836889743804932e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 2.7311739977449179e-03</internalNodes>
          <leafValues>
            5.3387218713760376e-01 3.9966610074043274e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -2.5082379579544067e-03</internalNodes>
          <leafValues>
            5.6119632720947266e-01 3.7774989008903503e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 -8.0541074275970459e-03</internalNodes>
          <leafValues>
            2.9152289032936096e-01 5.1791828870773315e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 -9.7938813269138336e-04</internalNodes>
          <leafValues>
            5.5364328622817993e-01 3.7001928687095642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 -5.8745909482240677e-03</internalNodes>
          <leafValues>
            3.7543910741806030e-01 5.6793761253356934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 -4.4936719350516796e-03</internalNodes>
          <leafValues>
            7.0196992158889771e-01 4.4809499382972717e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -5.4389229044318199e-03</internalNodes>
          <leafValues>
            2.3103649914264679e-01 5.3133869171142578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 -7.5094640487805009e-04</internalNodes>
          <leafValues>
            5.8648687601089478e-01 4.1293430328369141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 1.4528800420521293e-05</internalNodes>
          <leafValues>
            3.7324070930480957e-01 5.6196212768554688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 4.0758069604635239e-02</internalNodes>
          <leafValues>
            5.3120911121368408e-01 2.7205219864845276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 6.6505931317806244e-03</internalNodes>
          <leafValues>
            4.7100159525871277e-01 6.6934937238693237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 4.5759351924061775e-03</internalNodes>
          <leafValues>
            5.1678192615509033e-01 1.6372759640216827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 6.5269311890006065e-03</internalNodes>
          <leafValues>
            5.3976088762283325e-01 2.9385319352149963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 -1.3660379685461521e-02</internalNodes>
          <leafValues>
            7.0864880084991455e-01 4.5322000980377197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 2.7358869090676308e-02</internalNodes>
          <leafValues>
            5.2064812183380127e-01 3.5892319679260254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 6.2197551596909761e-04</internalNodes>
          <leafValues>
            3.5070759057998657e-01 5.4411232471466064e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 -3.3077080734074116e-03</internalNodes>
          <leafValues>
            5.8595228195190430e-01 4.0248918533325195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 -1.0631109587848186e-02</internalNodes>
          <leafValues>
            6.7432671785354614e-01 4.4226029515266418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 1.9441649317741394e-02</internalNodes>
          <leafValues>
            5.2827161550521851e-01 1.7979049682617188e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>71</maxWeakCount>
      <stageThreshold>3.4554111480712891e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 313 -5.5052167735993862e-03</internalNodes>
          <leafValues>
            5.9147310256958008e-01 2.6265591382980347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 1.9562279339879751e-03</internalNodes>
          <leafValues>
            2.3125819861888885e-01 5.7416272163391113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 -8.8924784213304520e-03</internalNodes>
          <leafValues>
            1.6565300524234772e-01 5.6266540288925171e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 8.3638377487659454e-02</internalNodes>
          <leafValues>
            5.4234498739242554e-01 1.9572949409484863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 1.2282270472496748e-03</internalNodes>
          <leafValues>
            3.4179040789604187e-01 5.9925037622451782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 5.7629169896245003e-03</internalNodes>
          <leafValues>
            3.7195819616317749e-01 6.0799038410186768e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 -1.6417410224676132e-03</internalNodes>
          <leafValues>
            2.5774860382080078e-01 5.5769157409667969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 3.4113149158656597e-03</internalNodes>
          <leafValues>
            2.9507490992546082e-01 5.5141717195510864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 -1.1069320142269135e-02</internalNodes>
          <leafValues>
            7.5693589448928833e-01 4.4770789146423340e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 3.4865971654653549e-02</internalNodes>
          <leafValues>
            5.5837088823318481e-01 2.6696211099624634e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 6.5701099811121821e-04</internalNodes>
          <leafValues>
            5.6273132562637329e-01 2.9888901114463806e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -2.4339130148291588e-02</internalNodes>
          <leafValues>
            2.7711850404739380e-01 5.1088631153106689e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 5.9435202274471521e-04</internalNodes>
          <leafValues>
            5.5806517601013184e-01 3.1203418970108032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 2.2971509024500847e-03</internalNodes>
          <leafValues>
            3.3302500844001770e-01 5.6790757179260254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -3.7801829166710377e-03</internalNodes>
          <leafValues>
            2.9905349016189575e-01 5.3448081016540527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 -1.3420669734477997e-01</internalNodes>
          <leafValues>
            1.4638589322566986e-01 5.3925681114196777e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 7.5224548345431685e-04</internalNodes>
          <leafValues>
            3.7469539046287537e-01 5.6927347183227539e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 -4.0545541793107986e-02</internalNodes>
          <leafValues>
            2.7547478675842285e-01 5.4842978715896606e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 1.2572970008477569e-03</internalNodes>
          <leafValues>
            3.7445840239524841e-01 5.7560759782791138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 -7.4249948374927044e-03</internalNodes>
          <leafValues>
            7.5138592720031738e-01 4.7282311320304871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 5.0908129196614027e-04</internalNodes>
          <leafValues>
            5.4048967361450195e-01 2.9323211312294006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -1.2808450264856219e-03</internalNodes>
          <leafValues>
            6.1697798967361450e-01 4.2733490467071533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 -1.8348860321566463e-03</internalNodes>
          <leafValues>
            2.0484960079193115e-01 5.2064722776412964e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 2.7484869584441185e-02</internalNodes>
          <leafValues>
            5.2529847621917725e-01 1.6755220293998718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 2.2372419480234385e-03</internalNodes>
          <leafValues>
            5.2677828073501587e-01 2.7776581048965454e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -8.8635291904211044e-03</internalNodes>
          <leafValues>
            6.9545578956604004e-01 4.8120489716529846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 4.1753971017897129e-03</internalNodes>
          <leafValues>
            4.2918878793716431e-01 6.3491958379745483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 -1.7098189564421773e-03</internalNodes>
          <leafValues>
            2.9305368661880493e-01 5.3612488508224487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 6.5328548662364483e-03</internalNodes>
          <leafValues>
            4.4953250885009766e-01 7.4096941947937012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 -9.5372907817363739e-03</internalNodes>
          <leafValues>
            3.1491199135780334e-01 5.4165017604827881e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 2.5310989469289780e-02</internalNodes>
          <leafValues>
            5.1218920946121216e-01 1.3117079436779022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 3.6460969597101212e-02</internalNodes>
          <leafValues>
            5.1759117841720581e-01 2.5913399457931519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 2.0854329690337181e-02</internalNodes>
          <leafValues>
            5.1371401548385620e-01 1.5823160111904144e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 -8.7207747856155038e-04</internalNodes>
          <leafValues>
            5.5743098258972168e-01 4.3989789485931396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -1.5227000403683633e-05</internalNodes>
          <leafValues>
            5.5489408969879150e-01 3.7080699205398560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 -8.4316509310156107e-04</internalNodes>
          <leafValues>
            3.3874198794364929e-01 5.5542111396789551e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 3.6037859972566366e-03</internalNodes>
          <leafValues>
            5.3580617904663086e-01 3.4111711382865906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 -6.8057891912758350e-03</internalNodes>
          <leafValues>
            6.1252027750015259e-01 4.3458628654479980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -4.7021660953760147e-02</internalNodes>
          <leafValues>
            2.3581659793853760e-01 5.1937389373779297e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 -3.6954108625650406e-02</internalNodes>
          <leafValues>
            7.3231112957000732e-01 4.7609439492225647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 1.0439479956403375e-03</internalNodes>
          <leafValues>
            5.4194551706314087e-01 3.4113308787345886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 -2.1050689974799752e-04</internalNodes>
          <leafValues>
            2.8216940164566040e-01 5.5549472570419312e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 -8.0831587314605713e-02</internalNodes>
          <leafValues>
            9.1299301385879517e-01 4.6974349021911621e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 -3.6579059087671340e-04</internalNodes>
          <leafValues>
            6.0226702690124512e-01 3.9782929420471191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 -1.2545920617412776e-04</internalNodes>
          <leafValues>
            5.6132131814956665e-01 3.8455399870872498e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 -6.8786486983299255e-02</internalNodes>
          <leafValues>
            2.2616119682788849e-01 5.3004968166351318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 1.2415789999067783e-02</internalNodes>
          <leafValues>
            4.0756919980049133e-01 5.8288121223449707e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 -4.7174817882478237e-03</internalNodes>
          <leafValues>
            2.8272539377212524e-01 5.2677577733993530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 3.8136858493089676e-02</internalNodes>
          <leafValues>
            5.0747412443161011e-01 1.0236159712076187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 -2.8168049175292253e-03</internalNodes>
          <leafValues>
            6.1690068244934082e-01 4.3596929311752319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 8.1303603947162628e-03</internalNodes>
          <leafValues>
            4.5244330167770386e-01 7.6060950756072998e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 6.0056019574403763e-03</internalNodes>
          <leafValues>
            5.2404087781906128e-01 1.8597120046615601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 1.9139319658279419e-02</internalNodes>
          <leafValues>
            5.2093791961669922e-01 2.3320719599723816e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 1.6445759683847427e-02</internalNodes>
          <leafValues>
            5.4507029056549072e-01 3.2642349600791931e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 -3.7356890738010406e-02</internalNodes>
          <leafValues>
            6.9990468025207520e-01 4.5332419872283936e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 -1.9727900624275208e-02</internalNodes>
          <leafValues>
            2.6536649465560913e-01 5.4128098487854004e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 6.6972579807043076e-03</internalNodes>
          <leafValues>
            4.4805660843849182e-01 7.1386522054672241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 7.4457528535276651e-04</internalNodes>
          <leafValues>
            4.2313501238822937e-01 5.4713201522827148e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 1.1790640419349074e-03</internalNodes>
          <leafValues>
            5.3417021036148071e-01 3.1304550170898438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 3.4980610013008118e-02</internalNodes>
          <leafValues>
            5.1186597347259521e-01 3.4305301308631897e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 5.6859792675822973e-04</internalNodes>
          <leafValues>
            3.5321870446205139e-01 5.4686397314071655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 -1.1340649798512459e-02</internalNodes>
          <leafValues>
            2.8423538804054260e-01 5.3487008810043335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 -6.6228108480572701e-03</internalNodes>
          <leafValues>
            6.8836402893066406e-01 4.4926649332046509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 -8.0160330981016159e-03</internalNodes>
          <leafValues>
            1.7098939418792725e-01 5.2243089675903320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 1.4206819469109178e-03</internalNodes>
          <leafValues>
            5.2908462285995483e-01 2.9933831095695496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 -2.7801711112260818e-03</internalNodes>
          <leafValues>
            6.4988541603088379e-01 4.4604998826980591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 -1.4747589593753219e-03</internalNodes>
          <leafValues>
            3.2604381442070007e-01 5.3881132602691650e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 -2.3830339312553406e-02</internalNodes>
          <leafValues>
            7.5289410352706909e-01 4.8012199997901917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 6.9369790144264698e-03</internalNodes>
          <leafValues>
            5.3351658582687378e-01 3.2614278793334961e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 8.2806255668401718e-03</internalNodes>
          <leafValues>
            4.5803940296173096e-01 5.7378298044204712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 -1.0439500212669373e-02</internalNodes>
          <leafValues>
            2.5923201441764832e-01 5.2338278293609619e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>80</maxWeakCount>
      <stageThreshold>3.9107288360595703e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 384 7.2006587870419025e-03</internalNodes>
          <leafValues>
            3.2588860392570496e-01 6.8498080968856812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -2.8593589086085558e-03</internalNodes>
          <leafValues>
            5.8388811349868774e-01 2.5378298759460449e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 6.8580528022721410e-04</internalNodes>
          <leafValues>
            5.7080817222595215e-01 2.8124240040779114e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 7.9580191522836685e-03</internalNodes>
          <leafValues>
            2.5010511279106140e-01 5.5442607402801514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 -1.2124150525778532e-03</internalNodes>
          <leafValues>
            2.3853680491447449e-01 5.4333502054214478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 7.9426132142543793e-03</internalNodes>
          <leafValues>
            3.9550709724426270e-01 6.2207579612731934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 2.4630590341985226e-03</internalNodes>
          <leafValues>
            5.6397080421447754e-01 2.9923579096794128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 -6.0396599583327770e-03</internalNodes>
          <leafValues>
            2.1865129470825195e-01 5.4116767644882202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 -1.2988339876756072e-03</internalNodes>
          <leafValues>
            2.3507060110569000e-01 5.3645849227905273e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 2.2299369447864592e-04</internalNodes>
          <leafValues>
            3.8041129708290100e-01 5.7296061515808105e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 1.4654280385002494e-03</internalNodes>
          <leafValues>
            2.5101679563522339e-01 5.2582687139511108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 -8.1210042117163539e-04</internalNodes>
          <leafValues>
            5.9928238391876221e-01 3.8511589169502258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 -1.3836020370945334e-03</internalNodes>
          <leafValues>
            5.6813961267471313e-01 3.6365869641304016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 -2.7936449274420738e-02</internalNodes>
          <leafValues>
            1.4913170039653778e-01 5.3775602579116821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 -4.6919551095925272e-04</internalNodes>
          <leafValues>
            3.6924299597740173e-01 5.5724847316741943e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 -4.9829659983515739e-03</internalNodes>
          <leafValues>
            6.7585092782974243e-01 4.5325040817260742e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 1.8815309740602970e-03</internalNodes>
          <leafValues>
            5.3680229187011719e-01 2.9325398802757263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 -1.9067550078034401e-02</internalNodes>
          <leafValues>
            1.6493770480155945e-01 5.3300672769546509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 -4.6906559728085995e-03</internalNodes>
          <leafValues>
            1.9639259576797485e-01 5.1193618774414062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 5.9777139686048031e-03</internalNodes>
          <leafValues>
            4.6711719036102295e-01 7.0083981752395630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 -3.3303130418062210e-02</internalNodes>
          <leafValues>
            1.1554169654846191e-01 5.1041620969772339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 9.0744107961654663e-02</internalNodes>
          <leafValues>
            5.1496601104736328e-01 1.3061730563640594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 9.3555898638442159e-04</internalNodes>
          <leafValues>
            3.6054810881614685e-01 5.4398590326309204e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 1.4901650138199329e-02</internalNodes>
          <leafValues>
            4.8862120509147644e-01 7.6875698566436768e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 6.1594118596985936e-04</internalNodes>
          <leafValues>
            5.3568130731582642e-01 3.2409390807151794e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 -5.0670988857746124e-02</internalNodes>
          <leafValues>
            1.8486219644546509e-01 5.2304041385650635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 6.8665749859064817e-04</internalNodes>
          <leafValues>
            3.8405799865722656e-01 5.5179458856582642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 411 8.3712432533502579e-03</internalNodes>
          <leafValues>
            4.2885640263557434e-01 6.1317539215087891e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 -1.2953069526702166e-03</internalNodes>
          <leafValues>
            2.9136741161346436e-01 5.2807378768920898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 -4.1941680014133453e-02</internalNodes>
          <leafValues>
            7.5547999143600464e-01 4.8560309410095215e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 -2.3529380559921265e-02</internalNodes>
          <leafValues>
            2.8382799029350281e-01 5.2560812234878540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 4.0857449173927307e-02</internalNodes>
          <leafValues>
            4.8709350824356079e-01 6.2772971391677856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 416 -2.5406869128346443e-02</internalNodes>
          <leafValues>
            7.0997077226638794e-01 4.5750290155410767e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 -4.1415440500713885e-04</internalNodes>
          <leafValues>
            4.0308868885040283e-01 5.4694122076034546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 2.1824119612574577e-02</internalNodes>
          <leafValues>
            4.5020240545272827e-01 6.7687010765075684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 1.4114039950072765e-02</internalNodes>
          <leafValues>
            5.4428607225418091e-01 3.7917000055313110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 6.7214590671937913e-05</internalNodes>
          <leafValues>
            4.2004638910293579e-01 5.8734762668609619e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 -7.9417638480663300e-03</internalNodes>
          <leafValues>
            3.7925618886947632e-01 5.5852657556533813e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 -7.2144409641623497e-03</internalNodes>
          <leafValues>
            7.2531038522720337e-01 4.6035489439964294e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 2.5817339774221182e-03</internalNodes>
          <leafValues>
            4.6933019161224365e-01 5.9002387523651123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 1.3409319519996643e-01</internalNodes>
          <leafValues>
            5.1492130756378174e-01 1.8088449537754059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 2.2962710354477167e-03</internalNodes>
          <leafValues>
            5.3997439146041870e-01 3.7178671360015869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 -2.1575849968940020e-03</internalNodes>
          <leafValues>
            2.4084959924221039e-01 5.1488637924194336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 -4.9196188338100910e-03</internalNodes>
          <leafValues>
            6.5735882520675659e-01 4.7387400269508362e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 1.6267469618469477e-03</internalNodes>
          <leafValues>
            4.1928219795227051e-01 6.3031142950057983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 3.3413388882763684e-04</internalNodes>
          <leafValues>
            5.5402982234954834e-01 3.7021011114120483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 -2.6698080822825432e-02</internalNodes>
          <leafValues>
            1.7109179496765137e-01 5.1014107465744019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 -3.0561879277229309e-02</internalNodes>
          <leafValues>
            1.9042180478572845e-01 5.1687937974929810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 2.8511548880487680e-03</internalNodes>
          <leafValues>
            4.4475069642066956e-01 6.3138538599014282e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 -3.6211479455232620e-02</internalNodes>
          <leafValues>
            2.4907270073890686e-01 5.3773492574691772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 -2.4115189444273710e-03</internalNodes>
          <leafValues>
            5.3812432289123535e-01 3.6642369627952576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 -7.7253201743587852e-04</internalNodes>
          <leafValues>
            5.5302321910858154e-01 3.5415500402450562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 436 2.9481729143299162e-04</internalNodes>
          <leafValues>
            4.1326990723609924e-01 5.6672430038452148e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 -6.2334560789167881e-03</internalNodes>
          <leafValues>
            9.8787233233451843e-02 5.1986688375473022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 -2.6274729520082474e-02</internalNodes>
          <leafValues>
            9.1127492487430573e-02 5.0281071662902832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 5.3212260827422142e-03</internalNodes>
          <leafValues>
            4.7266489267349243e-01 6.2227207422256470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 -4.1129058226943016e-03</internalNodes>
          <leafValues>
            2.1574570238590240e-01 5.1378047466278076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 3.2457809429615736e-03</internalNodes>
          <leafValues>
            5.4107707738876343e-01 3.7217769026756287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 -1.6359709203243256e-02</internalNodes>
          <leafValues>
            7.7878749370574951e-01 4.6852919459342957e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 3.2166109303943813e-04</internalNodes>
          <leafValues>
            5.4789870977401733e-01 4.2403739690780640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 6.4452440710738301e-04</internalNodes>
          <leafValues>
            5.3305608034133911e-01 3.5013249516487122e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 -7.8909732401371002e-03</internalNodes>
          <leafValues>
            6.9235211610794067e-01 4.7265690565109253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 4.8336211591959000e-02</internalNodes>
          <leafValues>
            5.0559002161026001e-01 7.5749203562736511e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 -7.5178127735853195e-04</internalNodes>
          <leafValues>
            3.7837418913841248e-01 5.5385738611221313e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 -2.4953910615295172e-03</internalNodes>
          <leafValues>
            3.0816510319709778e-01 5.3596121072769165e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 449 -2.2385010961443186e-03</internalNodes>
          <leafValues>
            6.6339588165283203e-01 4.6493428945541382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 -1.7988430336117744e-03</internalNodes>
          <leafValues>
            6.5968447923660278e-01 4.3471878767013550e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 8.7860915809869766e-03</internalNodes>
          <leafValues>
            5.2318328619003296e-01 2.3155799508094788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 3.6715380847454071e-03</internalNodes>
          <leafValues>
            5.2042502164840698e-01 2.9773768782615662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 -3.5336449742317200e-02</internalNodes>
          <leafValues>
            7.2388780117034912e-01 4.8615050315856934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 -6.9189240457490087e-04</internalNodes>
          <leafValues>
            3.1050220131874084e-01 5.2298247814178467e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 -3.3946109469980001e-03</internalNodes>
          <leafValues>
            3.1389680504798889e-01 5.2101737260818481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 9.8569283727556467e-04</internalNodes>
          <leafValues>
            4.5365801453590393e-01 6.5850979089736938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 -5.0163101404905319e-02</internalNodes>
          <leafValues>
            1.8044540286064148e-01 5.1989167928695679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 -2.2367259953171015e-03</internalNodes>
          <leafValues>
            7.2557020187377930e-01 4.6513590216636658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 7.4326287722215056e-04</internalNodes>
          <leafValues>
            4.4129210710525513e-01 5.8985459804534912e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 -9.3485182151198387e-04</internalNodes>
          <leafValues>
            3.5000529885292053e-01 5.3660178184509277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 1.7497939988970757e-02</internalNodes>
          <leafValues>
            4.9121949076652527e-01 8.3152848482131958e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 -1.5200000489130616e-03</internalNodes>
          <leafValues>
            3.5702759027481079e-01 5.3705602884292603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 7.8003940870985389e-04</internalNodes>
          <leafValues>
            4.3537721037864685e-01 5.9673351049423218e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>103</maxWeakCount>
      <stageThreshold>5.0610481262207031e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 464 -9.9945552647113800e-03</internalNodes>
          <leafValues>
            6.1625832319259644e-01 3.0545330047607422e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 -1.1085229925811291e-03</internalNodes>
          <leafValues>
            5.8182948827743530e-01 3.1555780768394470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 1.0364380432292819e-03</internalNodes>
          <leafValues>
            2.5520521402359009e-01 5.6929117441177368e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 6.8211311008781195e-04</internalNodes>
          <leafValues>
            3.6850899457931519e-01 5.9349310398101807e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 -6.8057340104132891e-04</internalNodes>
          <leafValues>
            2.3323920369148254e-01 5.4747921228408813e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 2.6068789884448051e-04</internalNodes>
          <leafValues>
            3.2574570178985596e-01 5.6675457954406738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 5.1607372006401420e-04</internalNodes>
          <leafValues>
            3.7447169423103333e-01 5.8454728126525879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 8.5007521556690335e-04</internalNodes>
          <leafValues>
            3.4203711152076721e-01 5.5228072404861450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 -1.8607829697430134e-03</internalNodes>
          <leafValues>
            2.8044199943542480e-01 5.3754240274429321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 -1.5033970121294260e-03</internalNodes>
          <leafValues>
            2.5790509581565857e-01 5.4989522695541382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 2.3478909861296415e-03</internalNodes>
          <leafValues>
            4.1751560568809509e-01 6.3137108087539673e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 -2.8880240279249847e-04</internalNodes>
          <leafValues>
            5.8651697635650635e-01 4.0526661276817322e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 8.9405477046966553e-03</internalNodes>
          <leafValues>
            5.2111411094665527e-01 2.3186540603637695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 -1.9327739253640175e-02</internalNodes>
          <leafValues>
            2.7534329891204834e-01 5.2415257692337036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 -2.0202060113660991e-04</internalNodes>
          <leafValues>
            5.7229787111282349e-01 3.6771959066390991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 2.1179069299250841e-03</internalNodes>
          <leafValues>
            4.4661080837249756e-01 5.5424308776855469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 -1.7743760254234076e-03</internalNodes>
          <leafValues>
            2.8132531046867371e-01 5.3009599447250366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 4.2234458960592747e-03</internalNodes>
          <leafValues>
            4.3997099995613098e-01 5.7954281568527222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 -1.4375220052897930e-02</internalNodes>
          <leafValues>
            2.9811179637908936e-01 5.2920591831207275e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 -1.5349180437624454e-02</internalNodes>
          <leafValues>
            7.7052152156829834e-01 4.7481718659400940e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 484 1.5152279956964776e-05</internalNodes>
          <leafValues>
            3.7188440561294556e-01 5.5768972635269165e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 -9.1293919831514359e-03</internalNodes>
          <leafValues>
            3.6151960492134094e-01 5.2867668867111206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 2.2512159775942564e-03</internalNodes>
          <leafValues>
            5.3647047281265259e-01 3.4862980246543884e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 -4.9696918576955795e-03</internalNodes>
          <leafValues>
            6.9276517629623413e-01 4.6768361330032349e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 -1.2829010374844074e-02</internalNodes>
          <leafValues>
            7.7121537923812866e-01 4.6607351303100586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 -9.3660065904259682e-03</internalNodes>
          <leafValues>
            3.3749839663505554e-01 5.3512877225875854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 3.2452319283038378e-03</internalNodes>
          <leafValues>
            5.3251898288726807e-01 3.2896101474761963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 -1.1723560281097889e-02</internalNodes>
          <leafValues>
            6.8376529216766357e-01 4.7543001174926758e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 2.9257940695970319e-05</internalNodes>
          <leafValues>
            3.5720878839492798e-01 5.3605020046234131e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 -2.2244219508138485e-05</internalNodes>
          <leafValues>
            5.5414271354675293e-01 3.5520640015602112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 5.0881509669125080e-03</internalNodes>
          <leafValues>
            5.0708442926406860e-01 1.2564620375633240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 2.7429679408669472e-02</internalNodes>
          <leafValues>
            5.2695602178573608e-01 1.6258180141448975e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 -6.4142867922782898e-03</internalNodes>
          <leafValues>
            7.1455889940261841e-01 4.5841971039772034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 3.3479959238320589e-03</internalNodes>
          <leafValues>
            5.3986120223999023e-01 3.4946969151496887e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 498 -8.2635492086410522e-02</internalNodes>
          <leafValues>
            2.4391929805278778e-01 5.1602262258529663e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 1.0261740535497665e-03</internalNodes>
          <leafValues>
            3.8868919014930725e-01 5.7679080963134766e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 -1.6307090409100056e-03</internalNodes>
          <leafValues>
            3.3894580602645874e-01 5.3477007150650024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 2.4546680506318808e-03</internalNodes>
          <leafValues>
            4.6014139056205750e-01 6.3872468471527100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 -9.9476519972085953e-04</internalNodes>
          <leafValues>
            5.7698792219161987e-01 4.1203960776329041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 1.5409190207719803e-02</internalNodes>
          <leafValues>
            4.8787090182304382e-01 7.0898222923278809e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 1.1784400558099151e-03</internalNodes>
          <leafValues>
            5.2635532617568970e-01 2.8952449560165405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 -2.7701919898390770e-02</internalNodes>
          <leafValues>
            1.4988289773464203e-01 5.2196067571640015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 -2.9505399987101555e-02</internalNodes>
          <leafValues>
            2.4893319234251976e-02 4.9998161196708679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 4.5159430010244250e-04</internalNodes>
          <leafValues>
            5.4646229743957520e-01 4.0296629071235657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 7.1772639639675617e-03</internalNodes>
          <leafValues>
            4.2710569500923157e-01 5.8662968873977661e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 -7.4182048439979553e-02</internalNodes>
          <leafValues>
            6.8741792440414429e-01 4.9190279841423035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 510 -1.7254160717129707e-02</internalNodes>
          <leafValues>
            3.3706760406494141e-01 5.3487390279769897e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 1.4851559884846210e-02</internalNodes>
          <leafValues>
            4.6267929673194885e-01 6.1299049854278564e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 1.0002000257372856e-02</internalNodes>
          <leafValues>
            5.3461229801177979e-01 3.4234538674354553e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 2.0138120744377375e-03</internalNodes>
          <leafValues>
            4.6438300609588623e-01 5.8243042230606079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 1.5135470312088728e-03</internalNodes>
          <leafValues>
            5.1963961124420166e-01 2.8561499714851379e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 3.1381431035697460e-03</internalNodes>
          <leafValues>
            4.8381629586219788e-01 5.9585297107696533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 -5.1450440660119057e-03</internalNodes>
          <leafValues>
            8.9203029870986938e-01 4.7414121031761169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 -4.4736708514392376e-03</internalNodes>
          <leafValues>
            2.0339429378509521e-01 5.3372788429260254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 1.9628470763564110e-03</internalNodes>
          <leafValues>
            4.5716339349746704e-01 6.7258632183074951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 5.4260450415313244e-03</internalNodes>
          <leafValues>
            5.2711081504821777e-01 2.8456708788871765e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 4.9611460417509079e-04</internalNodes>
          <leafValues>
            4.1383129358291626e-01 5.7185977697372437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 9.3728788197040558e-03</internalNodes>
          <leafValues>
            5.2251511812210083e-01 2.8048470616340637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 6.0500897234305739e-04</internalNodes>
          <leafValues>
            5.2367687225341797e-01 3.3145239949226379e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 5.6792551185935736e-04</internalNodes>
          <leafValues>
            4.5310598611831665e-01 6.2769711017608643e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 2.4644339457154274e-02</internalNodes>
          <leafValues>
            5.1308518648147583e-01 2.0171439647674561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 -1.0290450416505337e-02</internalNodes>
          <leafValues>
            7.7865952253341675e-01 4.8766410350799561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 2.0629419013857841e-03</internalNodes>
          <leafValues>
            4.2885988950729370e-01 5.8812642097473145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 -5.0519481301307678e-03</internalNodes>
          <leafValues>
            3.5239779949188232e-01 5.2860087156295776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 -5.7692620903253555e-03</internalNodes>
          <leafValues>
            6.8410861492156982e-01 4.5880940556526184e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 -4.5789941214025021e-04</internalNodes>
          <leafValues>
            3.5655200481414795e-01 5.4859781265258789e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 -7.5918837683275342e-04</internalNodes>
          <leafValues>
            3.3687931299209595e-01 5.2541971206665039e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 -1.7737259622663260e-03</internalNodes>
          <leafValues>
            3.4221610426902771e-01 5.4540151357650757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 532 -8.5610467940568924e-03</internalNodes>
          <leafValues>
            6.5336120128631592e-01 4.4858568906784058e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 1.7277270089834929e-03</internalNodes>
          <leafValues>
            5.3075802326202393e-01 3.9253529906272888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 -2.8199609369039536e-02</internalNodes>
          <leafValues>
            6.8574589490890503e-01 4.5885840058326721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 -1.7781109781935811e-03</internalNodes>
          <leafValues>
            4.0378510951995850e-01 5.3698569536209106e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 3.3177141449414194e-04</internalNodes>
          <leafValues>
            5.3997987508773804e-01 3.7057501077651978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 2.6385399978607893e-03</internalNodes>
          <leafValues>
            4.6654370427131653e-01 6.4527308940887451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 -2.1183069329708815e-03</internalNodes>
          <leafValues>
            5.9147810935974121e-01 4.0646770596504211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 -1.4773289673030376e-02</internalNodes>
          <leafValues>
            3.6420381069183350e-01 5.2947628498077393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 -1.6815440729260445e-02</internalNodes>
          <leafValues>
            2.6642319560050964e-01 5.1449728012084961e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 -6.3370140269398689e-03</internalNodes>
          <leafValues>
            6.7795312404632568e-01 4.8520979285240173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 -4.4560048991115764e-05</internalNodes>
          <leafValues>
            5.6139647960662842e-01 4.1530540585517883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 -1.0240620467811823e-03</internalNodes>
          <leafValues>
            5.9644782543182373e-01 4.5663040876388550e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 -2.3161689750850201e-03</internalNodes>
          <leafValues>
            2.9761150479316711e-01 5.1881599426269531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 5.3217571973800659e-01</internalNodes>
          <leafValues>
            5.1878392696380615e-01 2.2026319801807404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 546 -1.6643050312995911e-01</internalNodes>
          <leafValues>
            1.8660229444503784e-01 5.0603431463241577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 1.1253529787063599e-01</internalNodes>
          <leafValues>
            5.2121251821517944e-01 1.1850229650735855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 9.3046864494681358e-03</internalNodes>
          <leafValues>
            4.5899370312690735e-01 6.8261492252349854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 -4.6255099587142467e-03</internalNodes>
          <leafValues>
            3.0799409747123718e-01 5.2250087261199951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 -1.1116469651460648e-01</internalNodes>
          <leafValues>
            2.1010440587997437e-01 5.0808018445968628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 -1.0888439603149891e-02</internalNodes>
          <leafValues>
            5.7653552293777466e-01 4.7904640436172485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 5.8564301580190659e-03</internalNodes>
          <leafValues>
            5.0651001930236816e-01 1.5635989606380463e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 5.4854389280080795e-02</internalNodes>
          <leafValues>
            4.9669149518013000e-01 7.2305107116699219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 -1.1197339743375778e-02</internalNodes>
          <leafValues>
            2.1949790418148041e-01 5.0987982749938965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 555 4.4069071300327778e-03</internalNodes>
          <leafValues>
            4.7784018516540527e-01 6.7709028720855713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 -6.3665293157100677e-02</internalNodes>
          <leafValues>
            1.9363629817962646e-01 5.0810241699218750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 -9.8081491887569427e-03</internalNodes>
          <leafValues>
            5.9990632534027100e-01 4.8103410005569458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 -2.1717099007219076e-03</internalNodes>
          <leafValues>
            3.3383339643478394e-01 5.2354729175567627e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 -1.3315520249307156e-02</internalNodes>
          <leafValues>
            6.6170698404312134e-01 4.9192130565643311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 2.5442079640924931e-03</internalNodes>
          <leafValues>
            4.4887441396713257e-01 6.0821849107742310e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 1.2037839740514755e-02</internalNodes>
          <leafValues>
            5.4093921184539795e-01 3.2924321293830872e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 -2.0701050758361816e-02</internalNodes>
          <leafValues>
            6.8191200494766235e-01 4.5949959754943848e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 2.7608279138803482e-02</internalNodes>
          <leafValues>
            4.6307921409606934e-01 5.7672828435897827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 1.2370620388537645e-03</internalNodes>
          <leafValues>
            5.1653790473937988e-01 2.6350161433219910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 -3.7669338285923004e-02</internalNodes>
          <leafValues>
            2.5363931059837341e-01 5.2789801359176636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 -1.8057259730994701e-03</internalNodes>
          <leafValues>
            3.9851561188697815e-01 5.5175000429153442e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>111</maxWeakCount>
      <stageThreshold>5.4620071411132812e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 567 4.4299028813838959e-03</internalNodes>
          <leafValues>
            2.8910180926322937e-01 6.3352262973785400e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 -2.3813319858163595e-03</internalNodes>
          <leafValues>
            6.2117892503738403e-01 3.4774878621101379e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 2.2915711160749197e-03</internalNodes>
          <leafValues>
            2.2544120252132416e-01 5.5821180343627930e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 9.9457940086722374e-04</internalNodes>
          <leafValues>
            3.7117108702659607e-01 5.9300708770751953e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 7.7164667891338468e-04</internalNodes>
          <leafValues>
            5.6517201662063599e-01 3.3479958772659302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 -1.1386410333216190e-03</internalNodes>
          <leafValues>
            3.0691260099411011e-01 5.5086308717727661e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 -1.6403039626311511e-04</internalNodes>
          <leafValues>
            5.7628279924392700e-01 3.6990478634834290e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 2.9793529392918572e-05</internalNodes>
          <leafValues>
            2.6442441344261169e-01 5.4379111528396606e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 8.5774902254343033e-03</internalNodes>
          <leafValues>
            5.0511389970779419e-01 1.7957249283790588e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 576 -2.6032689493149519e-04</internalNodes>
          <leafValues>
            5.8269691467285156e-01 4.4468268752098083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 577 -6.1404630541801453e-03</internalNodes>
          <leafValues>
            3.1138521432876587e-01 5.3469717502593994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 -2.3086950182914734e-02</internalNodes>
          <leafValues>
            3.2779461145401001e-01 5.3311979770660400e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 -1.4243650250136852e-02</internalNodes>
          <leafValues>
            7.3817098140716553e-01 4.5880630612373352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 1.9487129524350166e-02</internalNodes>
          <leafValues>
            5.2566307783126831e-01 2.2744719684123993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 -9.6681108698248863e-04</internalNodes>
          <leafValues>
            5.5112308263778687e-01 3.8150069117546082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 3.1474709976464510e-03</internalNodes>
          <leafValues>
            5.4256367683410645e-01 2.5437268614768982e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 -1.8026070029009134e-04</internalNodes>
          <leafValues>
            5.3801918029785156e-01 3.4063041210174561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 -6.0266260989010334e-03</internalNodes>
          <leafValues>
            3.0358019471168518e-01 5.4205721616744995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 4.4462960795499384e-04</internalNodes>
          <leafValues>
            3.9909970760345459e-01 5.6601101160049438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 2.2609760053455830e-03</internalNodes>
          <leafValues>
            5.5628067255020142e-01 3.9406880736351013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 5.1133058965206146e-02</internalNodes>
          <leafValues>
            4.6096539497375488e-01 7.1185618638992310e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 -1.7786309123039246e-02</internalNodes>
          <leafValues>
            2.3161660134792328e-01 5.3221440315246582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 -4.9679628573358059e-03</internalNodes>
          <leafValues>
            2.3307719826698303e-01 5.1220291852951050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 2.0667689386755228e-03</internalNodes>
          <leafValues>
            4.6574440598487854e-01 6.4554882049560547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 7.4413768015801907e-03</internalNodes>
          <leafValues>
            5.1543921232223511e-01 2.3616339266300201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 -3.6277279723435640e-03</internalNodes>
          <leafValues>
            6.2197732925415039e-01 4.4766610860824585e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 -5.3530759178102016e-03</internalNodes>
          <leafValues>
            1.8373550474643707e-01 5.1022082567214966e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 1.4530919492244720e-01</internalNodes>
          <leafValues>
            5.1459872722625732e-01 1.5359309315681458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 2.4394490756094456e-03</internalNodes>
          <leafValues>
            5.3436601161956787e-01 3.6246618628501892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 -3.1283390708267689e-03</internalNodes>
          <leafValues>
            6.2150079011917114e-01 4.8455920815467834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 1.7940260004252195e-03</internalNodes>
          <leafValues>
            4.2992618680000305e-01 5.8241981267929077e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 3.6253821104764938e-02</internalNodes>
          <leafValues>
            5.2603340148925781e-01 1.4394679665565491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 -5.1746722310781479e-03</internalNodes>
          <leafValues>
            3.5065388679504395e-01 5.2870452404022217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 6.5383297624066472e-04</internalNodes>
          <leafValues>
            4.8096409440040588e-01 6.1220401525497437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 -2.6480229571461678e-02</internalNodes>
          <leafValues>
            1.1393620073795319e-01 5.0455862283706665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 -3.0440660193562508e-03</internalNodes>
          <leafValues>
            6.3520950078964233e-01 4.7947341203689575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 3.6993520334362984e-03</internalNodes>
          <leafValues>
            5.1311182975769043e-01 2.4985109269618988e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 -3.6762931267730892e-04</internalNodes>
          <leafValues>
            5.4213947057723999e-01 3.7095320224761963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 -4.1382260620594025e-02</internalNodes>
          <leafValues>
            1.8949599564075470e-01 5.0816917419433594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 -1.0532729793339968e-03</internalNodes>
          <leafValues>
            6.4543670415878296e-01 4.7836089134216309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 -2.1648600231856108e-03</internalNodes>
          <leafValues>
            6.2150311470031738e-01 4.4998261332511902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 -5.6747748749330640e-04</internalNodes>
          <leafValues>
            3.7126109004020691e-01 5.4193347692489624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 1.7375840246677399e-01</internalNodes>
          <leafValues>
            5.0236439704895020e-01 1.2157420068979263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 -2.9049699660390615e-03</internalNodes>
          <leafValues>
            3.2402679324150085e-01 5.3818839788436890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 1.2299539521336555e-03</internalNodes>
          <leafValues>
            4.1655078530311584e-01 5.7034862041473389e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 -5.4329237900674343e-04</internalNodes>
          <leafValues>
            3.8540428876876831e-01 5.5475491285324097e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 -8.3297258242964745e-03</internalNodes>
          <leafValues>
            2.2044940292835236e-01 5.0970828533172607e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 -1.0417630255687982e-04</internalNodes>
          <leafValues>
            5.6070661544799805e-01 4.3030360341072083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 3.1204700469970703e-02</internalNodes>
          <leafValues>
            4.6216571331024170e-01 6.9820040464401245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 7.8943502157926559e-03</internalNodes>
          <leafValues>
            5.2695941925048828e-01 2.2690680623054504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 -4.3645310215651989e-03</internalNodes>
          <leafValues>
            6.3592231273651123e-01 4.5379561185836792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 7.6793059706687927e-03</internalNodes>
          <leafValues>
            5.2747678756713867e-01 2.7404838800430298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 -2.5431139394640923e-02</internalNodes>
          <leafValues>
            2.0385199785232544e-01 5.0717329978942871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 8.2000601105391979e-04</internalNodes>
          <leafValues>
            4.5874550938606262e-01 6.1198681592941284e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 2.9284600168466568e-03</internalNodes>
          <leafValues>
            5.0712740421295166e-01 2.0282049477100372e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 4.5256470912136137e-05</internalNodes>
          <leafValues>
            4.8121041059494019e-01 5.4308217763900757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 1.3158309739083052e-03</internalNodes>
          <leafValues>
            4.6258139610290527e-01 6.7793232202529907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 1.5870389761403203e-03</internalNodes>
          <leafValues>
            5.3862917423248291e-01 3.4314650297164917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 -2.1539660170674324e-02</internalNodes>
          <leafValues>
            2.5942500680685043e-02 5.0032228231430054e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 1.4334480278193951e-02</internalNodes>
          <leafValues>
            5.2028447389602661e-01 1.5906329452991486e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 -8.3881383761763573e-03</internalNodes>
          <leafValues>
            7.2824811935424805e-01 4.6480441093444824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 9.1906841844320297e-03</internalNodes>
          <leafValues>
            5.5623567104339600e-01 3.9231911301612854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 -5.8453059755265713e-03</internalNodes>
          <leafValues>
            6.8033927679061890e-01 4.6291279792785645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 -5.4707799106836319e-02</internalNodes>
          <leafValues>
            2.5616711378097534e-01 5.2061259746551514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 9.1142775490880013e-03</internalNodes>
          <leafValues>
            5.1896202564239502e-01 3.0538770556449890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 -1.5575000084936619e-02</internalNodes>
          <leafValues>
            1.2950749695301056e-01 5.1690948009490967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 -1.2050600344082341e-04</internalNodes>
          <leafValues>
            5.7350981235504150e-01 4.2308250069618225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 1.2273970060050488e-03</internalNodes>
          <leafValues>
            5.2898782491683960e-01 4.0797919034957886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 -1.2186600361019373e-03</internalNodes>
          <leafValues>
            6.5756398439407349e-01 4.5744091272354126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 -3.3256649039685726e-03</internalNodes>
          <leafValues>
            3.6280471086502075e-01 5.1950198411941528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 -1.3288309797644615e-02</internalNodes>
          <leafValues>
            1.2842659652233124e-01 5.0434887409210205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 -3.3839771058410406e-03</internalNodes>
          <leafValues>
            6.2922400236129761e-01 4.7575059533119202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 -2.1954220533370972e-01</internalNodes>
          <leafValues>
            1.4877319335937500e-01 5.0650137662887573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 4.9111708067357540e-03</internalNodes>
          <leafValues>
            4.2561021447181702e-01 5.6658387184143066e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 -1.8744950648397207e-04</internalNodes>
          <leafValues>
            4.0041440725326538e-01 5.5868571996688843e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 -5.2178641781210899e-03</internalNodes>
          <leafValues>
            6.0091161727905273e-01 4.8127061128616333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 -1.1111519997939467e-03</internalNodes>
          <leafValues>
            3.5149338841438293e-01 5.2870899438858032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 4.4036400504410267e-03</internalNodes>
          <leafValues>
            4.6422758698463440e-01 5.9240859746932983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 1.2299499660730362e-01</internalNodes>
          <leafValues>
            5.0255292654037476e-01 6.9152481853961945e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -1.2313510291278362e-02</internalNodes>
          <leafValues>
            5.8845919370651245e-01 4.9340128898620605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 4.1471039876341820e-03</internalNodes>
          <leafValues>
            4.3722391128540039e-01 5.8934777975082397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 -3.5502649843692780e-03</internalNodes>
          <leafValues>
            4.3275511264801025e-01 5.3962701559066772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 -1.9224269315600395e-02</internalNodes>
          <leafValues>
            1.9131340086460114e-01 5.0683307647705078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 1.4395059552043676e-03</internalNodes>
          <leafValues>
            5.3081780672073364e-01 4.2435330152511597e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 -6.7751999013125896e-03</internalNodes>
          <leafValues>
            6.3653957843780518e-01 4.5400860905647278e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 7.0119630545377731e-03</internalNodes>
          <leafValues>
            5.1898342370986938e-01 3.0261999368667603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 5.4014651104807854e-03</internalNodes>
          <leafValues>
            5.1050621271133423e-01 2.5576829910278320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 9.0274988906458020e-04</internalNodes>
          <leafValues>
            4.6969148516654968e-01 5.8618277311325073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 1.1474450118839741e-02</internalNodes>
          <leafValues>
            5.0536459684371948e-01 1.5271779894828796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 -6.7023430019617081e-03</internalNodes>
          <leafValues>
            6.5089809894561768e-01 4.8906040191650391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 657 -2.0462959073483944e-03</internalNodes>
          <leafValues>
            6.2418168783187866e-01 4.5146000385284424e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 658 -9.9951568990945816e-03</internalNodes>
          <leafValues>
            3.4327811002731323e-01 5.4009538888931274e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 659 -3.5700708627700806e-02</internalNodes>
          <leafValues>
            1.8780590593814850e-01 5.0740778446197510e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 660 4.5584561303257942e-04</internalNodes>
          <leafValues>
            3.8052770495414734e-01 5.4025697708129883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 661 -5.4260600358247757e-02</internalNodes>
          <leafValues>
            6.8437147140502930e-01 4.5950970053672791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 662 6.0600461438298225e-03</internalNodes>
          <leafValues>
            5.5029052495956421e-01 4.5005279779434204e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 663 -6.4791832119226456e-03</internalNodes>
          <leafValues>
            3.3688580989837646e-01 5.3107571601867676e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 664 -1.4939469983801246e-03</internalNodes>
          <leafValues>
            6.4876401424407959e-01 4.7561758756637573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 665 1.4610530342906713e-05</internalNodes>
          <leafValues>
            4.0345790982246399e-01 5.4510641098022461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 666 -7.2321938350796700e-03</internalNodes>
          <leafValues>
            6.3868737220764160e-01 4.8247399926185608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 667 -4.0645818226039410e-03</internalNodes>
          <leafValues>
            2.9864218831062317e-01 5.1573359966278076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 668 3.0463080853223801e-02</internalNodes>
          <leafValues>
            5.0221997499465942e-01 7.1599560976028442e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 669 -8.0544911324977875e-03</internalNodes>
          <leafValues>
            6.4924520254135132e-01 4.6192750334739685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 670 3.9505138993263245e-02</internalNodes>
          <leafValues>
            5.1505708694458008e-01 2.4506139755249023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 671 8.4530208259820938e-03</internalNodes>
          <leafValues>
            4.5736691355705261e-01 6.3940370082855225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 672 -1.1688120430335402e-03</internalNodes>
          <leafValues>
            3.8655120134353638e-01 5.4836612939834595e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 673 2.8070670086890459e-03</internalNodes>
          <leafValues>
            5.1285791397094727e-01 2.7014800906181335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 674 4.7365209320560098e-04</internalNodes>
          <leafValues>
            4.0515819191932678e-01 5.3874611854553223e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 675 1.1741080321371555e-02</internalNodes>
          <leafValues>
            5.2959501743316650e-01 3.7194138765335083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 676 3.1833238899707794e-03</internalNodes>
          <leafValues>
            4.7894069552421570e-01 6.8951261043548584e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 677 7.0241501089185476e-04</internalNodes>
          <leafValues>
            5.3844892978668213e-01 3.9180809259414673e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>102</maxWeakCount>
      <stageThreshold>5.0169731140136719e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 678 1.7059929668903351e-02</internalNodes>
          <leafValues>
            3.9485278725624084e-01 7.1425348520278931e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 679 2.1840840578079224e-02</internalNodes>
          <leafValues>
            3.3703160285949707e-01 6.0900169610977173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 680 2.4520049919374287e-04</internalNodes>
          <leafValues>
            3.5005760192871094e-01 5.9879022836685181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 681 8.3272606134414673e-03</internalNodes>
          <leafValues>
            3.2675281167030334e-01 5.6972408294677734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 682 5.7148298947140574e-04</internalNodes>
          <leafValues>
            3.0445998907089233e-01 5.5316567420959473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 683 6.7373987985774875e-04</internalNodes>
          <leafValues>
            3.6500120162963867e-01 5.6726312637329102e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 684 3.4681590477703139e-05</internalNodes>
          <leafValues>
            3.3135411143302917e-01 5.3887271881103516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 685 -5.8563398197293282e-03</internalNodes>
          <leafValues>
            2.6979428529739380e-01 5.4987788200378418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 686 8.5102273151278496e-03</internalNodes>
          <leafValues>
            5.2693581581115723e-01 2.7628791332244873e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 687 -6.9817207753658295e-02</internalNodes>
          <leafValues>
            2.9096031188964844e-01 5.2592468261718750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 688 -8.6113670840859413e-04</internalNodes>
          <leafValues>
            5.8925771713256836e-01 4.0736979246139526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 689 9.7149249631911516e-04</internalNodes>
          <leafValues>
            3.5235640406608582e-01 5.4158622026443481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 690 -1.4727490452060010e-05</internalNodes>
          <leafValues>
            5.4230177402496338e-01 3.5031560063362122e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 691 4.8420291393995285e-02</internalNodes>
          <leafValues>
            5.1939457654953003e-01 3.4111958742141724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 692 1.3257140526548028e-03</internalNodes>
          <leafValues>
            3.1577691435813904e-01 5.3353762626647949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 693 1.4922149603080470e-05</internalNodes>
          <leafValues>
            4.4512999057769775e-01 5.5365538597106934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 694 -2.7173398993909359e-03</internalNodes>
          <leafValues>
            3.0317419767379761e-01 5.2480888366699219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 695 2.9219500720500946e-03</internalNodes>
          <leafValues>
            4.7814530134201050e-01 6.6060417890548706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 696 -1.9804988987743855e-03</internalNodes>
          <leafValues>
            3.1863081455230713e-01 5.2876251935958862e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 697 -4.0012109093368053e-03</internalNodes>
          <leafValues>
            6.4135968685150146e-01 4.7499281167984009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 698 -4.3491991236805916e-03</internalNodes>
          <leafValues>
            1.5074980258941650e-01 5.0989967584609985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 699 1.3490889687091112e-03</internalNodes>
          <leafValues>
            4.3161588907241821e-01 5.8811670541763306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 700 1.8597070127725601e-02</internalNodes>
          <leafValues>
            4.7355538606643677e-01 9.0897941589355469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 701 -1.8562379991635680e-03</internalNodes>
          <leafValues>
            3.5531890392303467e-01 5.5778372287750244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 702 2.2940430790185928e-03</internalNodes>
          <leafValues>
            4.5000949501991272e-01 6.5808779001235962e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 703 2.9982850537635386e-04</internalNodes>
          <leafValues>
            5.6292420625686646e-01 3.9758789539337158e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 704 3.5455459728837013e-03</internalNodes>
          <leafValues>
            5.3815472126007080e-01 3.6054858565330505e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 705 9.6104722470045090e-03</internalNodes>
          <leafValues>
            5.2559971809387207e-01 1.7967459559440613e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 706 -6.2783220782876015e-03</internalNodes>
          <leafValues>
            2.2728569805622101e-01 5.1140302419662476e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 707 3.4598479978740215e-03</internalNodes>
          <leafValues>
            4.6263080835342407e-01 6.6082191467285156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 708 -1.3112019514665008e-03</internalNodes>
          <leafValues>
            6.3175398111343384e-01 4.4368579983711243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 2.6876179035753012e-03</internalNodes>
          <leafValues>
            5.4211097955703735e-01 4.0540221333503723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 710 3.9118169806897640e-03</internalNodes>
          <leafValues>
            5.3584778308868408e-01 3.2734549045562744e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 711 -1.4206450432538986e-02</internalNodes>
          <leafValues>
            7.7935767173767090e-01 4.9757811427116394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 712 7.1705528534948826e-04</internalNodes>
          <leafValues>
            5.2973198890686035e-01 3.5609039664268494e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 713 1.6635019565001130e-03</internalNodes>
          <leafValues>
            4.6780940890312195e-01 5.8164817094802856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 714 3.3686188980937004e-03</internalNodes>
          <leafValues>
            5.2767342329025269e-01 3.4464201331138611e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 715 1.2799530290067196e-02</internalNodes>
          <leafValues>
            4.8346799612045288e-01 7.4721592664718628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 716 3.3901201095432043e-03</internalNodes>
          <leafValues>
            4.5118591189384460e-01 6.4017212390899658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 717 4.7070779837667942e-03</internalNodes>
          <leafValues>
            5.3356587886810303e-01 3.5552209615707397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 718 1.4819339849054813e-03</internalNodes>
          <leafValues>
            4.2507070302963257e-01 5.7727241516113281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 719 -6.9995759986341000e-03</internalNodes>
          <leafValues>
            3.0033200979232788e-01 5.2929002046585083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 720 1.5939010307192802e-02</internalNodes>
          <leafValues>
            5.0673192739486694e-01 1.6755819320678711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 721 7.6377349905669689e-03</internalNodes>
          <leafValues>
            4.7950699925422668e-01 7.0856010913848877e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 722 6.7334040068089962e-03</internalNodes>
          <leafValues>
            5.1331132650375366e-01 2.1624700725078583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 723 -1.2858809903264046e-02</internalNodes>
          <leafValues>
            1.9388419389724731e-01 5.2513718605041504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 724 -6.2270800117403269e-04</internalNodes>
          <leafValues>
            5.6865382194519043e-01 4.1978681087493896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 725 -5.2651681471616030e-04</internalNodes>
          <leafValues>
            4.2241689562797546e-01 5.4296958446502686e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 726 1.1075099930167198e-02</internalNodes>
          <leafValues>
            5.1137751340866089e-01 2.5145179033279419e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 727 -3.6728251725435257e-02</internalNodes>
          <leafValues>
            7.1946620941162109e-01 4.8496189713478088e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 728 -2.8207109426148236e-04</internalNodes>
          <leafValues>
            3.8402619957923889e-01 5.3944462537765503e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 729 -2.7489690110087395e-03</internalNodes>
          <leafValues>
            5.9370887279510498e-01 4.5691820979118347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 730 1.0047519579529762e-02</internalNodes>
          <leafValues>
            5.1385760307312012e-01 2.8022980690002441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 731 -8.1497840583324432e-03</internalNodes>
          <leafValues>
            6.0900372266769409e-01 4.6361210942268372e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 732 -6.8833888508379459e-03</internalNodes>
          <leafValues>
            3.4586110711097717e-01 5.2546602487564087e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 733 -1.4039360394235700e-05</internalNodes>
          <leafValues>
            5.6931042671203613e-01 4.0820831060409546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 734 1.5498419525101781e-03</internalNodes>
          <leafValues>
            4.3505370616912842e-01 5.8065170049667358e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 735 -6.7841499112546444e-03</internalNodes>
          <leafValues>
            1.4688730239868164e-01 5.1827752590179443e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 736 2.1705629478674382e-04</internalNodes>
          <leafValues>
            5.2935242652893066e-01 3.4561741352081299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 737 3.1198898795992136e-04</internalNodes>
          <leafValues>
            4.6524509787559509e-01 5.9424138069152832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 738 5.4507530294358730e-03</internalNodes>
          <leafValues>
            4.6535089612007141e-01 7.0248460769653320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 739 -2.5818689027801156e-04</internalNodes>
          <leafValues>
            5.4972952604293823e-01 3.7689670920372009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 -1.7442539334297180e-02</internalNodes>
          <leafValues>
            3.9190879464149475e-01 5.4574978351593018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 741 -4.5343529433012009e-02</internalNodes>
          <leafValues>
            1.6313570737838745e-01 5.1549088954925537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 742 1.9190689781680703e-03</internalNodes>
          <leafValues>
            5.1458978652954102e-01 2.7918958663940430e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 743 -6.0177869163453579e-03</internalNodes>
          <leafValues>
            6.5176361799240112e-01 4.7563329339027405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 744 -4.0720738470554352e-03</internalNodes>
          <leafValues>
            5.5146527290344238e-01 4.0926858782768250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 745 3.9855059003457427e-04</internalNodes>
          <leafValues>
            3.1652408838272095e-01 5.2855509519577026e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 746 -6.5418570302426815e-03</internalNodes>
          <leafValues>
            6.8533778190612793e-01 4.6528089046478271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 747 3.4845089539885521e-03</internalNodes>
          <leafValues>
            5.4845881462097168e-01 4.5027598738670349e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 748 -1.3696780428290367e-02</internalNodes>
          <leafValues>
            6.3957798480987549e-01 4.5725551247596741e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 749 -1.7347140237689018e-02</internalNodes>
          <leafValues>
            2.7510729432106018e-01 5.1816147565841675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 750 -4.0885428898036480e-03</internalNodes>
          <leafValues>
            3.3256360888481140e-01 5.1949840784072876e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 751 -9.4687901437282562e-03</internalNodes>
          <leafValues>
            5.9422808885574341e-01 4.8518198728561401e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 752 1.7084840219467878e-03</internalNodes>
          <leafValues>
            4.1671109199523926e-01 5.5198061466217041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 9.4809094443917274e-03</internalNodes>
          <leafValues>
            5.4338949918746948e-01 4.2085149884223938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 754 -4.7389650717377663e-03</internalNodes>
          <leafValues>
            6.4071899652481079e-01 4.5606550574302673e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 755 6.5761050209403038e-03</internalNodes>
          <leafValues>
            5.2145552635192871e-01 2.2582270205020905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 756 -2.1690549328923225e-03</internalNodes>
          <leafValues>
            3.1515279412269592e-01 5.1567047834396362e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 757 1.4660170301795006e-02</internalNodes>
          <leafValues>
            4.8708370327949524e-01 6.6899412870407104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 758 1.7231999663636088e-04</internalNodes>
          <leafValues>
            3.5697489976882935e-01 5.2510780096054077e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 759 -2.1803760901093483e-02</internalNodes>
          <leafValues>
            8.8259208202362061e-01 4.9663299322128296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 760 -9.4736106693744659e-02</internalNodes>
          <leafValues>
            1.4461620151996613e-01 5.0611138343811035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 761 5.5825551971793175e-03</internalNodes>
          <leafValues>
            5.3964787721633911e-01 4.2380660772323608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 762 1.9517090404406190e-03</internalNodes>
          <leafValues>
            4.1704109311103821e-01 5.4977869987487793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 763 1.2149900197982788e-02</internalNodes>
          <leafValues>
            4.6983671188354492e-01 5.6642740964889526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 764 -7.5169620104134083e-03</internalNodes>
          <leafValues>
            6.2677729129791260e-01 4.4631358981132507e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 765 -7.1667909622192383e-02</internalNodes>
          <leafValues>
            3.0970111489295959e-01 5.2210032939910889e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 766 -8.8292419910430908e-02</internalNodes>
          <leafValues>
            8.1123888492584229e-02 5.0063651800155640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 767 3.1063079833984375e-02</internalNodes>
          <leafValues>
            5.1555037498474121e-01 1.2822559475898743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 768 4.6621840447187424e-02</internalNodes>
          <leafValues>
            4.6997779607772827e-01 7.3639607429504395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 769 -1.2189489789307117e-02</internalNodes>
          <leafValues>
            3.9205300807952881e-01 5.5189967155456543e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 770 1.3016110286116600e-02</internalNodes>
          <leafValues>
            5.2606582641601562e-01 3.6851361393928528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 771 -3.4952899441123009e-03</internalNodes>
          <leafValues>
            6.3392949104309082e-01 4.7162809967994690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 772 -4.4015039748046547e-05</internalNodes>
          <leafValues>
            5.3330272436141968e-01 3.7761849164962769e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 773 -1.0966490209102631e-01</internalNodes>
          <leafValues>
            1.7653420567512512e-01 5.1983469724655151e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 774 -9.0279558207839727e-04</internalNodes>
          <leafValues>
            5.3241598606109619e-01 3.8389080762863159e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 775 7.1126641705632210e-04</internalNodes>
          <leafValues>
            4.6479299664497375e-01 5.7552242279052734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 776 -3.1250279862433672e-03</internalNodes>
          <leafValues>
            3.2367089390754700e-01 5.1667708158493042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 777 2.4144679773598909e-03</internalNodes>
          <leafValues>
            4.7874391078948975e-01 6.4597177505493164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 778 4.4391240226104856e-04</internalNodes>
          <leafValues>
            4.4093081355094910e-01 6.0102558135986328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 779 -2.2611189342569560e-04</internalNodes>
          <leafValues>
            4.0381139516830444e-01 5.4932558536529541e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>135</maxWeakCount>
      <stageThreshold>6.6669120788574219e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 780 -4.6901289373636246e-02</internalNodes>
          <leafValues>
            6.6001719236373901e-01 3.7438011169433594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 781 -1.4568349579349160e-03</internalNodes>
          <leafValues>
            5.7839912176132202e-01 3.4377971291542053e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 5.5598369799554348e-03</internalNodes>
          <leafValues>
            3.6222669482231140e-01 5.9082162380218506e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 783 7.3170487303286791e-04</internalNodes>
          <leafValues>
            5.5004191398620605e-01 2.8735581040382385e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 784 1.3318009441718459e-03</internalNodes>
          <leafValues>
            2.6731699705123901e-01 5.4310190677642822e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 785 2.4347059661522508e-04</internalNodes>
          <leafValues>
            3.8550278544425964e-01 5.7413887977600098e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 786 -3.0512469820678234e-03</internalNodes>
          <leafValues>
            5.5032098293304443e-01 3.4628450870513916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 787 -6.8657199153676629e-04</internalNodes>
          <leafValues>
            3.2912218570709229e-01 5.4295092821121216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 788 1.4668200165033340e-03</internalNodes>
          <leafValues>
            3.5883820056915283e-01 5.3518110513687134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 789 3.2021870720200241e-04</internalNodes>
          <leafValues>
            4.2968419194221497e-01 5.7002341747283936e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 790 7.4122188379988074e-04</internalNodes>
          <leafValues>
            5.2821648120880127e-01 3.3668708801269531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 791 3.8330298848450184e-03</internalNodes>
          <leafValues>
            4.5595678687095642e-01 6.2573361396789551e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 792 -1.5456439927220345e-02</internalNodes>
          <leafValues>
            2.3501169681549072e-01 5.1294529438018799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 793 2.6796779129654169e-03</internalNodes>
          <leafValues>
            5.3294152021408081e-01 4.1550621390342712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 794 2.8296569362282753e-03</internalNodes>
          <leafValues>
            4.2730879783630371e-01 5.8045381307601929e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 795 -3.9444249123334885e-03</internalNodes>
          <leafValues>
            2.9126119613647461e-01 5.2026861906051636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 796 2.7179559692740440e-03</internalNodes>
          <leafValues>
            5.3076881170272827e-01 3.5856771469116211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 797 5.9077627956867218e-03</internalNodes>
          <leafValues>
            4.7037750482559204e-01 5.9415858983993530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 798 -4.2240349575877190e-03</internalNodes>
          <leafValues>
            2.1415670216083527e-01 5.0887960195541382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 799 4.0725888684391975e-03</internalNodes>
          <leafValues>
            4.7664138674736023e-01 6.8410611152648926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 800 1.0149530135095119e-02</internalNodes>
          <leafValues>
            5.3607988357543945e-01 3.7484970688819885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 801 -1.8864999583456665e-04</internalNodes>
          <leafValues>
            5.7201302051544189e-01 3.8538050651550293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 802 -4.8864358104765415e-03</internalNodes>
          <leafValues>
            3.6931228637695312e-01 5.3409588336944580e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 803 2.6158479973673820e-02</internalNodes>
          <leafValues>
            4.9623748660087585e-01 6.0599899291992188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 804 4.8560759751126170e-04</internalNodes>
          <leafValues>
            4.4389459490776062e-01 6.0124689340591431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 805 1.1268709786236286e-02</internalNodes>
          <leafValues>
            5.2442502975463867e-01 1.8403880298137665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 806 -2.8114619199186563e-03</internalNodes>
          <leafValues>
            6.0602837800979614e-01 4.4098970293998718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 807 -5.6112729944288731e-03</internalNodes>
          <leafValues>
            3.8911709189414978e-01 5.5892372131347656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 8.5680093616247177e-03</internalNodes>
          <leafValues>
            5.0693458318710327e-01 2.0626190304756165e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 809 -3.8172779022715986e-04</internalNodes>
          <leafValues>
            5.8822017908096313e-01 4.1926109790802002e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 810 -1.7680290329735726e-04</internalNodes>
          <leafValues>
            5.5336058139801025e-01 4.0033689141273499e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 811 6.5112537704408169e-03</internalNodes>
          <leafValues>
            3.3101469278335571e-01 5.4441910982131958e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 812 -6.5948683186434209e-05</internalNodes>
          <leafValues>
            5.4338318109512329e-01 3.9449059963226318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 813 6.9939051754772663e-03</internalNodes>
          <leafValues>
            5.6003582477569580e-01 4.1927140951156616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 814 -4.6744439750909805e-03</internalNodes>
          <leafValues>
            6.6854667663574219e-01 4.6049609780311584e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 815 1.1589850299060345e-02</internalNodes>
          <leafValues>
            5.3571212291717529e-01 2.9268300533294678e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 816 1.3007840141654015e-02</internalNodes>
          <leafValues>
            4.6798178553581238e-01 7.3074632883071899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 817 -1.1008579749614000e-03</internalNodes>
          <leafValues>
            3.9375010132789612e-01 5.4150652885437012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 818 6.0472649056464434e-04</internalNodes>
          <leafValues>
            4.2423760890960693e-01 5.6040412187576294e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 819 -1.4494840055704117e-02</internalNodes>
          <leafValues>
            3.6312100291252136e-01 5.2931827306747437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 820 -5.3056948818266392e-03</internalNodes>
          <leafValues>
            6.8604522943496704e-01 4.6218210458755493e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 821 -8.1829127157106996e-04</internalNodes>
          <leafValues>
            3.9440968632698059e-01 5.4204392433166504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 822 -1.9077520817518234e-02</internalNodes>
          <leafValues>
            1.9626219570636749e-01 5.0378918647766113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 823 3.5549470339901745e-04</internalNodes>
          <leafValues>
            4.0862590074539185e-01 5.6139731407165527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 824 1.9679730758070946e-03</internalNodes>
          <leafValues>
            4.4891211390495300e-01 5.9261232614517212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 825 6.9189141504466534e-03</internalNodes>
          <leafValues>
            5.3359258174896240e-01 3.7283858656883240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 826 2.9872779268771410e-03</internalNodes>
          <leafValues>
            5.1113212108612061e-01 2.9756438732147217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 827 -6.2264618463814259e-03</internalNodes>
          <leafValues>
            5.5414897203445435e-01 4.8245379328727722e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 828 1.3353300280869007e-02</internalNodes>
          <leafValues>
            4.5864239335060120e-01 6.4147979021072388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 829 3.3505238592624664e-02</internalNodes>
          <leafValues>
            5.3924250602722168e-01 3.4299948811531067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 830 -2.5294460356235504e-03</internalNodes>
          <leafValues>
            1.7037139832973480e-01 5.0133150815963745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 831 -1.2801629491150379e-03</internalNodes>
          <leafValues>
            5.3054618835449219e-01 4.6974050998687744e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 832 7.0687388069927692e-03</internalNodes>
          <leafValues>
            4.6155458688735962e-01 6.4365047216415405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 833 9.6880499040707946e-04</internalNodes>
          <leafValues>
            4.8335990309715271e-01 6.0438942909240723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 834 3.9647659286856651e-03</internalNodes>
          <leafValues>
            5.1876372098922729e-01 3.2318168878555298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 835 -2.2057730704545975e-02</internalNodes>
          <leafValues>
            4.0792569518089294e-01 5.2009809017181396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 836 -6.6906312713399529e-04</internalNodes>
          <leafValues>
            5.3316092491149902e-01 3.8156008720397949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 837 -6.7009328631684184e-04</internalNodes>
          <leafValues>
            5.6554222106933594e-01 4.6889019012451172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 838 7.4284552829340100e-04</internalNodes>
          <leafValues>
            4.5343810319900513e-01 6.2874001264572144e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 839 2.2227810695767403e-03</internalNodes>
          <leafValues>
            5.3506332635879517e-01 3.3036559820175171e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 840 -5.4130521602928638e-03</internalNodes>
          <leafValues>
            1.1136870086193085e-01 5.0054347515106201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 841 -1.4520040167553816e-05</internalNodes>
          <leafValues>
            5.6287378072738647e-01 4.3251338601112366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 842 2.3369169502984732e-04</internalNodes>
          <leafValues>
            4.1658350825309753e-01 5.4477912187576294e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 843 4.2894547805190086e-03</internalNodes>
          <leafValues>
            4.8603910207748413e-01 6.7786490917205811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 844 5.9103150852024555e-03</internalNodes>
          <leafValues>
            5.2623051404953003e-01 3.6121138930320740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 845 1.2900539673864841e-02</internalNodes>
          <leafValues>
            5.3193771839141846e-01 3.2502880692481995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 846 4.6982979401946068e-03</internalNodes>
          <leafValues>
            4.6182450652122498e-01 6.6659259796142578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 1.0439859703183174e-02</internalNodes>
          <leafValues>
            5.5056709051132202e-01 3.8836041092872620e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 848 3.0443191062659025e-03</internalNodes>
          <leafValues>
            4.6978530287742615e-01 7.3018449544906616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 849 -6.1593751888722181e-04</internalNodes>
          <leafValues>
            3.8308390974998474e-01 5.4649841785430908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 850 -3.4247159492224455e-03</internalNodes>
          <leafValues>
            2.5663000345230103e-01 5.0895309448242188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 851 -9.3538565561175346e-03</internalNodes>
          <leafValues>
            6.4699661731719971e-01 4.9407958984375000e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 852 5.2338998764753342e-02</internalNodes>
          <leafValues>
            4.7459828853607178e-01 7.8787708282470703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 853 3.5765620414167643e-03</internalNodes>
          <leafValues>
            5.3066647052764893e-01 2.7484980225563049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 854 7.1555317845195532e-04</internalNodes>
          <leafValues>
            5.4131257534027100e-01 4.0419089794158936e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 855 -1.0516679845750332e-02</internalNodes>
          <leafValues>
            6.1585122346878052e-01 4.8152831196784973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 856 7.7347927726805210e-03</internalNodes>
          <leafValues>
            4.6958059072494507e-01 7.0289808511734009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 857 -4.3226778507232666e-03</internalNodes>
          <leafValues>
            2.8495660424232483e-01 5.3046840429306030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 858 -2.5534399319440126e-03</internalNodes>
          <leafValues>
            7.0569849014282227e-01 4.6888920664787292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 859 1.0268510231981054e-04</internalNodes>
          <leafValues>
            3.9029321074485779e-01 5.5734640359878540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 7.1395188570022583e-06</internalNodes>
          <leafValues>
            3.6842319369316101e-01 5.2639877796173096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 861 -1.6711989883333445e-03</internalNodes>
          <leafValues>
            3.8491758704185486e-01 5.3872710466384888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 862 4.9260449595749378e-03</internalNodes>
          <leafValues>
            4.7297719120979309e-01 7.4472510814666748e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 863 4.3908702209591866e-03</internalNodes>
          <leafValues>
            4.8091810941696167e-01 5.5919218063354492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 864 -1.7793629318475723e-02</internalNodes>
          <leafValues>
            6.9036781787872314e-01 4.6769270300865173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 865 2.0469669252634048e-03</internalNodes>
          <leafValues>
            5.3706902265548706e-01 3.3081620931625366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 866 2.9891489073634148e-02</internalNodes>
          <leafValues>
            5.1398652791976929e-01 3.3090591430664062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 867 1.5494900289922953e-03</internalNodes>
          <leafValues>
            4.6602371335029602e-01 6.0783427953720093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 868 1.4956969534978271e-03</internalNodes>
          <leafValues>
            4.4048359990119934e-01 5.8639198541641235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 869 9.5885928021743894e-04</internalNodes>
          <leafValues>
            5.4359710216522217e-01 4.2085230350494385e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 870 4.9643701640889049e-04</internalNodes>
          <leafValues>
            5.3705781698226929e-01 4.0006220340728760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 871 -2.7280810754746199e-03</internalNodes>
          <leafValues>
            5.6594127416610718e-01 4.2596429586410522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 872 2.3026480339467525e-03</internalNodes>
          <leafValues>
            5.1616579294204712e-01 3.3508691191673279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 873 2.5151631236076355e-01</internalNodes>
          <leafValues>
            4.8696619272232056e-01 7.1473097801208496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 874 -4.6328022144734859e-03</internalNodes>
          <leafValues>
            2.7274489402770996e-01 5.0837898254394531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 875 -4.0434490889310837e-02</internalNodes>
          <leafValues>
            6.8514388799667358e-01 5.0217670202255249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 876 1.4972220014897175e-05</internalNodes>
          <leafValues>
            4.2844650149345398e-01 5.5225551128387451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 877 -2.4050309730228037e-04</internalNodes>
          <leafValues>
            4.2261189222335815e-01 5.3900748491287231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 878 2.3657839745283127e-02</internalNodes>
          <leafValues>
            4.7446319460868835e-01 7.5043660402297974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 879 -8.1449104472994804e-03</internalNodes>
          <leafValues>
            4.2450588941574097e-01 5.5383628606796265e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 880 -3.6992130335420370e-03</internalNodes>
          <leafValues>
            5.9523570537567139e-01 4.5297130942344666e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 881 -6.7718601785600185e-03</internalNodes>
          <leafValues>
            4.1377940773963928e-01 5.4733997583389282e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 882 4.2669530957937241e-03</internalNodes>
          <leafValues>
            4.4841149449348450e-01 5.7979941368103027e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 883 1.7791989957913756e-03</internalNodes>
          <leafValues>
            5.6248587369918823e-01 4.4324448704719543e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 884 1.6774770338088274e-03</internalNodes>
          <leafValues>
            4.6377518773078918e-01 6.3642418384552002e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 885 1.1732629500329494e-03</internalNodes>
          <leafValues>
            4.5445030927658081e-01 5.9144157171249390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 886 8.6998171173036098e-04</internalNodes>
          <leafValues>
            5.3347527980804443e-01 3.8859179615974426e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 887 7.6378340600058436e-04</internalNodes>
          <leafValues>
            5.3985852003097534e-01 3.7449419498443604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 888 1.5684569370932877e-04</internalNodes>
          <leafValues>
            4.3178731203079224e-01 5.6146162748336792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 889 -2.1511370316147804e-02</internalNodes>
          <leafValues>
            1.7859250307083130e-01 5.1855427026748657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 890 1.3081369979772717e-04</internalNodes>
          <leafValues>
            4.3424990773200989e-01 5.6828498840332031e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 891 2.1992040798068047e-02</internalNodes>
          <leafValues>
            5.1617169380187988e-01 2.3793940246105194e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 892 -8.0136500764638186e-04</internalNodes>
          <leafValues>
            5.9867632389068604e-01 4.4664269685745239e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 893 -8.2736099138855934e-03</internalNodes>
          <leafValues>
            4.1082179546356201e-01 5.2510571479797363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 894 3.6831789184361696e-03</internalNodes>
          <leafValues>
            5.1738142967224121e-01 3.3975180983543396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 895 -7.9525681212544441e-03</internalNodes>
          <leafValues>
            6.8889832496643066e-01 4.8459240794181824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 896 1.5382299898192286e-03</internalNodes>
          <leafValues>
            5.1785671710968018e-01 3.4541139006614685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 897 -1.4043530449271202e-02</internalNodes>
          <leafValues>
            1.6784210503101349e-01 5.1886677742004395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 898 1.4315890148282051e-03</internalNodes>
          <leafValues>
            4.3682569265365601e-01 5.6557738780975342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 899 -3.4014228731393814e-02</internalNodes>
          <leafValues>
            7.8022962808609009e-01 4.9592170119285583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 900 -1.2027299962937832e-02</internalNodes>
          <leafValues>
            1.5851010382175446e-01 5.0322318077087402e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 901 1.3316619396209717e-01</internalNodes>
          <leafValues>
            5.1633048057556152e-01 2.7551281452178955e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 902 -1.5221949433907866e-03</internalNodes>
          <leafValues>
            3.7283179163932800e-01 5.2145522832870483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 903 -9.3929271679371595e-04</internalNodes>
          <leafValues>
            5.8383792638778687e-01 4.5111650228500366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 904 2.7719739824533463e-02</internalNodes>
          <leafValues>
            4.7282868623733521e-01 7.3315447568893433e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 905 3.1030150130391121e-03</internalNodes>
          <leafValues>
            5.3022021055221558e-01 4.1015630960464478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 906 7.7861219644546509e-02</internalNodes>
          <leafValues>
            4.9983340501785278e-01 1.2729619443416595e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 907 -1.5854939818382263e-02</internalNodes>
          <leafValues>
            5.0833359360694885e-02 5.1656562089920044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 908 -4.9725300632417202e-03</internalNodes>
          <leafValues>
            6.7981338500976562e-01 4.6842318773269653e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 909 -9.7676506265997887e-04</internalNodes>
          <leafValues>
            6.0107719898223877e-01 4.7889319062232971e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 910 -2.4647710379213095e-03</internalNodes>
          <leafValues>
            3.3933979272842407e-01 5.2205038070678711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 911 -6.7937700077891350e-03</internalNodes>
          <leafValues>
            4.3651369214057922e-01 5.2396631240844727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 912 3.2608021050691605e-02</internalNodes>
          <leafValues>
            5.0527238845825195e-01 2.4252149462699890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 913 -5.8514421107247472e-04</internalNodes>
          <leafValues>
            5.7339739799499512e-01 4.7585740685462952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 914 -2.9632600024342537e-02</internalNodes>
          <leafValues>
            3.8922891020774841e-01 5.2635979652404785e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>137</maxWeakCount>
      <stageThreshold>6.7698921203613281e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 915 4.6550851315259933e-02</internalNodes>
          <leafValues>
            3.2769501209259033e-01 6.2405228614807129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 916 7.9537127166986465e-03</internalNodes>
          <leafValues>
            4.2564851045608521e-01 6.9429391622543335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 917 6.8221561377868056e-04</internalNodes>
          <leafValues>
            3.7114870548248291e-01 5.9007328748703003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 918 -1.9348249770700932e-04</internalNodes>
          <leafValues>
            2.0411339402198792e-01 5.3005450963973999e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 919 -2.6710508973337710e-04</internalNodes>
          <leafValues>
            5.4161262512207031e-01 3.1031790375709534e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 920 2.7818060480058193e-03</internalNodes>
          <leafValues>
            5.2778327465057373e-01 3.4670698642730713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 921 -4.6779078547842801e-04</internalNodes>
          <leafValues>
            5.3082311153411865e-01 3.2944920659065247e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 922 -3.0335160772665404e-05</internalNodes>
          <leafValues>
            5.7738727331161499e-01 3.8520970940589905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 923 7.8038009814918041e-04</internalNodes>
          <leafValues>
            4.3174389004707336e-01 6.1500579118728638e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 924 -4.2553851380944252e-03</internalNodes>
          <leafValues>
            2.9339039325714111e-01 5.3242927789688110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 925 -2.4735610350035131e-04</internalNodes>
          <leafValues>
            5.4688447713851929e-01 3.8430300354957581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 926 -1.4724259381182492e-04</internalNodes>
          <leafValues>
            4.2815428972244263e-01 5.7555872201919556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 927 1.1864770203828812e-03</internalNodes>
          <leafValues>
            3.7473011016845703e-01 5.4714661836624146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 928 2.3936580400913954e-03</internalNodes>
          <leafValues>
            4.5377838611602783e-01 6.1115288734436035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 929 -1.5390539774671197e-03</internalNodes>
          <leafValues>
            2.9713419079780579e-01 5.1895380020141602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 930 -7.1968790143728256e-03</internalNodes>
          <leafValues>
            6.6990667581558228e-01 4.7264769673347473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 931 -4.1499789222143590e-04</internalNodes>
          <leafValues>
            3.3849540352821350e-01 5.2603179216384888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 932 4.4359830208122730e-03</internalNodes>
          <leafValues>
            5.3991222381591797e-01 3.9201408624649048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 933 2.6606200262904167e-03</internalNodes>
          <leafValues>
            4.4825780391693115e-01 6.1196178197860718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 934 -1.5287200221791863e-03</internalNodes>
          <leafValues>
            3.7112379074096680e-01 5.3402662277221680e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 935 -4.7397250309586525e-03</internalNodes>
          <leafValues>
            6.0310882329940796e-01 4.4551450014114380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 936 -1.4829129911959171e-02</internalNodes>
          <leafValues>
            2.8387540578842163e-01 5.3418618440628052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 937 9.2275557108223438e-04</internalNodes>
          <leafValues>
            5.2095472812652588e-01 3.3616539835929871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 938 8.3529807627201080e-02</internalNodes>
          <leafValues>
            5.1199698448181152e-01 8.1164449453353882e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 939 -7.5633148662745953e-04</internalNodes>
          <leafValues>
            3.3171200752258301e-01 5.1898312568664551e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 940 9.8403859883546829e-03</internalNodes>
          <leafValues>
            5.2475982904434204e-01 2.3349590599536896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 941 -1.5953830443322659e-03</internalNodes>
          <leafValues>
            5.7500940561294556e-01 4.2956221103668213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 942 3.4766020689858124e-05</internalNodes>
          <leafValues>
            4.3424451351165771e-01 5.5640292167663574e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 943 2.9862910509109497e-02</internalNodes>
          <leafValues>
            4.5791471004486084e-01 6.5791881084442139e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 944 1.1325590312480927e-02</internalNodes>
          <leafValues>
            5.2743119001388550e-01 3.6738881468772888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 945 -8.7828645482659340e-03</internalNodes>
          <leafValues>
            7.1003687381744385e-01 4.6421670913696289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 946 4.3639959767460823e-03</internalNodes>
          <leafValues>
            5.2792161703109741e-01 2.7058771252632141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 947 4.1804728098213673e-03</internalNodes>
          <leafValues>
            5.0725251436233521e-01 2.4490830302238464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 948 -4.5668511302210391e-04</internalNodes>
          <leafValues>
            4.2831051349639893e-01 5.5486911535263062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 949 -3.7140368949621916e-03</internalNodes>
          <leafValues>
            5.5193877220153809e-01 4.1036531329154968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 950 -2.5304289534687996e-02</internalNodes>
          <leafValues>
            6.8670022487640381e-01 4.8698890209197998e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 951 -3.4454080741852522e-04</internalNodes>
          <leafValues>
            3.7288740277290344e-01 5.2876931428909302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 952 -8.3935231668874621e-04</internalNodes>
          <leafValues>
            6.0601520538330078e-01 4.6160620450973511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 953 1.7280049622058868e-02</internalNodes>
          <leafValues>
            5.0496357679367065e-01 1.8198239803314209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 954 -6.3595077954232693e-03</internalNodes>
          <leafValues>
            1.6312399506568909e-01 5.2327787876129150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 955 1.0298109846189618e-03</internalNodes>
          <leafValues>
            4.4632780551910400e-01 6.1765491962432861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 956 1.0117109632119536e-03</internalNodes>
          <leafValues>
            5.4733848571777344e-01 4.3006989359855652e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 957 -1.0308800265192986e-02</internalNodes>
          <leafValues>
            1.1669850349426270e-01 5.0008672475814819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 958 5.4682018235325813e-03</internalNodes>
          <leafValues>
            4.7692871093750000e-01 6.7192137241363525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 959 -9.1696460731327534e-04</internalNodes>
          <leafValues>
            3.4710898995399475e-01 5.1781648397445679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 960 2.3922820109874010e-03</internalNodes>
          <leafValues>
            4.7852361202239990e-01 6.2163108587265015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 961 -7.5573818758130074e-03</internalNodes>
          <leafValues>
            5.8147960901260376e-01 4.4100850820541382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 962 -7.7024032361805439e-04</internalNodes>
          <leafValues>
            3.8780000805854797e-01 5.4657220840454102e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 963 -8.7125990539789200e-03</internalNodes>
          <leafValues>
            1.6600510478019714e-01 4.9958360195159912e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 964 -1.0306320153176785e-02</internalNodes>
          <leafValues>
            4.0933910012245178e-01 5.2742338180541992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 965 -2.0940979011356831e-03</internalNodes>
          <leafValues>
            6.2061947584152222e-01 4.5722800493240356e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 966 6.8099051713943481e-03</internalNodes>
          <leafValues>
            5.5677592754364014e-01 4.1556000709533691e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 967 -1.0746059706434608e-03</internalNodes>
          <leafValues>
            5.6389278173446655e-01 4.3530249595642090e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 968 2.1550289820879698e-03</internalNodes>
          <leafValues>
            4.8262658715248108e-01 6.7497581243515015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 969 3.1742319464683533e-02</internalNodes>
          <leafValues>
            5.0483798980712891e-01 1.8832489848136902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 970 -7.8382723033428192e-02</internalNodes>
          <leafValues>
            2.3695489764213562e-01 5.2601581811904907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 971 5.7415119372308254e-03</internalNodes>
          <leafValues>
            5.0488287210464478e-01 2.7764698863029480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 972 -2.9014600440859795e-03</internalNodes>
          <leafValues>
            6.2386047840118408e-01 4.6933171153068542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 973 -2.6427931152284145e-03</internalNodes>
          <leafValues>
            3.3141419291496277e-01 5.1697772741317749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 974 -1.0949660092592239e-01</internalNodes>
          <leafValues>
            2.3800450563430786e-01 5.1834410429000854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 975 7.4075913289561868e-05</internalNodes>
          <leafValues>
            4.0696358680725098e-01 5.3621500730514526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 976 -5.0593802006915212e-04</internalNodes>
          <leafValues>
            5.5067062377929688e-01 4.3745940923690796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 977 -8.2131777890026569e-04</internalNodes>
          <leafValues>
            5.5257099866867065e-01 4.2093759775161743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 978 -6.0276539443293586e-05</internalNodes>
          <leafValues>
            5.4554748535156250e-01 4.7482660412788391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 979 6.8065142259001732e-03</internalNodes>
          <leafValues>
            5.1579958200454712e-01 3.4245771169662476e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 980 1.7202789895236492e-03</internalNodes>
          <leafValues>
            5.0132077932357788e-01 6.3312637805938721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 981 -1.3016929733566940e-04</internalNodes>
          <leafValues>
            5.5397182703018188e-01 4.2268699407577515e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 982 -4.8016388900578022e-03</internalNodes>
          <leafValues>
            4.4250950217247009e-01 5.4307800531387329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 983 -2.5399310979992151e-03</internalNodes>
          <leafValues>
            7.1457821130752563e-01 4.6976050734519958e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 984 -1.4278929447755218e-03</internalNodes>
          <leafValues>
            4.0704450011253357e-01 5.3996050357818604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 985 -2.5142550468444824e-02</internalNodes>
          <leafValues>
            7.8846907615661621e-01 4.7473520040512085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 986 -3.8899609353393316e-03</internalNodes>
          <leafValues>
            4.2961919307708740e-01 5.5771100521087646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 987 4.3947459198534489e-03</internalNodes>
          <leafValues>
            4.6931621432304382e-01 7.0239442586898804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 988 2.4678420275449753e-02</internalNodes>
          <leafValues>
            5.2423220872879028e-01 3.8125100731849670e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 989 3.8047678768634796e-02</internalNodes>
          <leafValues>
            5.0117397308349609e-01 1.6878280043601990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 990 7.9424865543842316e-03</internalNodes>
          <leafValues>
            4.8285821080207825e-01 6.3695681095123291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 991 -1.5110049862414598e-03</internalNodes>
          <leafValues>
            5.9064859151840210e-01 4.4876679778099060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 992 6.4201741479337215e-03</internalNodes>
          <leafValues>
            5.2410978078842163e-01 2.9905700683593750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 993 -2.9802159406244755e-03</internalNodes>
          <leafValues>
            3.0414658784866333e-01 5.0784897804260254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 994 -7.4580078944563866e-04</internalNodes>
          <leafValues>
            4.1281390190124512e-01 5.2568262815475464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 995 -1.0470950044691563e-02</internalNodes>
          <leafValues>
            5.8083951473236084e-01 4.4942960143089294e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 996 9.3369204550981522e-03</internalNodes>
          <leafValues>
            5.2465528249740601e-01 2.6589488983154297e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 997 2.7936900034546852e-02</internalNodes>
          <leafValues>
            4.6749550104141235e-01 7.0872569084167480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 998 7.4277678504586220e-03</internalNodes>
          <leafValues>
            5.4094868898391724e-01 3.7585180997848511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 999 -2.3584509268403053e-02</internalNodes>
          <leafValues>
            3.7586399912834167e-01 5.2385509014129639e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1000 1.1452640173956752e-03</internalNodes>
          <leafValues>
            4.3295788764953613e-01 5.8042472600936890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1001 -4.3468660442158580e-04</internalNodes>
          <leafValues>
            5.2806180715560913e-01 3.8730698823928833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1002 1.0648540221154690e-02</internalNodes>
          <leafValues>
            4.9021130800247192e-01 5.6812518835067749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1003 -3.9418050437234342e-04</internalNodes>
          <leafValues>
            5.5708801746368408e-01 4.3182510137557983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1004 -1.3270479394122958e-04</internalNodes>
          <leafValues>
            5.6584399938583374e-01 4.3435549736022949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1005 -2.0125510636717081e-03</internalNodes>
          <leafValues>
            6.0567390918731689e-01 4.5375239849090576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1006 2.4854319635778666e-03</internalNodes>
          <leafValues>
            5.3904771804809570e-01 4.1380101442337036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1007 1.8237880431115627e-03</internalNodes>
          <leafValues>
            4.3548288941383362e-01 5.7171887159347534e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1008 -1.6656659543514252e-02</internalNodes>
          <leafValues>
            3.0109131336212158e-01 5.2161228656768799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1009 8.0349558265879750e-04</internalNodes>
          <leafValues>
            5.3001511096954346e-01 3.8183969259262085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1010 3.4170378930866718e-03</internalNodes>
          <leafValues>
            5.3280287981033325e-01 4.2414000630378723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1011 -3.6222729249857366e-04</internalNodes>
          <leafValues>
            5.4917281866073608e-01 4.1869771480560303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1012 -1.1630020290613174e-01</internalNodes>
          <leafValues>
            1.4407220482826233e-01 5.2264511585235596e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1013 -1.4695010147988796e-02</internalNodes>
          <leafValues>
            7.7477252483367920e-01 4.7157171368598938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1014 2.1972130052745342e-03</internalNodes>
          <leafValues>
            5.3554338216781616e-01 3.3156448602676392e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1015 -4.6965209185145795e-04</internalNodes>
          <leafValues>
            5.7672351598739624e-01 4.4581368565559387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1016 6.5144998952746391e-03</internalNodes>
          <leafValues>
            5.2156740427017212e-01 3.6478888988494873e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1017 2.1300060674548149e-02</internalNodes>
          <leafValues>
            4.9942049384117126e-01 1.5679509937763214e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1018 3.1881409231573343e-03</internalNodes>
          <leafValues>
            4.7422000765800476e-01 6.2872701883316040e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1019 9.0019777417182922e-04</internalNodes>
          <leafValues>
            5.3479540348052979e-01 3.9437520503997803e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1020 -5.1772277802228928e-03</internalNodes>
          <leafValues>
            6.7271918058395386e-01 5.0131380558013916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1021 -4.3764649890363216e-03</internalNodes>
          <leafValues>
            3.1066751480102539e-01 5.1287931203842163e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1022 2.6299960445612669e-03</internalNodes>
          <leafValues>
            4.8863101005554199e-01 5.7552158832550049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1023 -2.0458688959479332e-03</internalNodes>
          <leafValues>
            6.0257941484451294e-01 4.5580768585205078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1024 6.9482706487178802e-02</internalNodes>
          <leafValues>
            5.2407479286193848e-01 2.1852590143680573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1025 2.4048939347267151e-02</internalNodes>
          <leafValues>
            5.0118672847747803e-01 2.0906220376491547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1026 3.1095340382307768e-03</internalNodes>
          <leafValues>
            4.8667120933532715e-01 7.1085482835769653e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1027 -1.2503260513767600e-03</internalNodes>
          <leafValues>
            3.4078910946846008e-01 5.1561951637268066e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1028 -1.0281190043315291e-03</internalNodes>
          <leafValues>
            5.5755722522735596e-01 4.4394320249557495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1029 -8.8893622159957886e-03</internalNodes>
          <leafValues>
            6.4020007848739624e-01 4.6204420924186707e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1030 -6.1094801640138030e-04</internalNodes>
          <leafValues>
            3.7664419412612915e-01 5.4488998651504517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1031 -5.7686357758939266e-03</internalNodes>
          <leafValues>
            3.3186489343643188e-01 5.1336771249771118e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1032 1.8506490159779787e-03</internalNodes>
          <leafValues>
            4.9035701155662537e-01 6.4069348573684692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1033 -9.9799469113349915e-02</internalNodes>
          <leafValues>
            1.5360510349273682e-01 5.0155621767044067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1034 -3.5128349065780640e-01</internalNodes>
          <leafValues>
            5.8823131024837494e-02 5.1743787527084351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1035 -4.5244570821523666e-02</internalNodes>
          <leafValues>
            6.9614887237548828e-01 4.6778729557991028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1036 7.1481578052043915e-02</internalNodes>
          <leafValues>
            5.1679861545562744e-01 1.0380929708480835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1037 2.1895780228078365e-03</internalNodes>
          <leafValues>
            4.2730781435966492e-01 5.5320608615875244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1038 -5.9242651332169771e-04</internalNodes>
          <leafValues>
            4.6389439702033997e-01 5.2763891220092773e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1039 1.6788389766588807e-03</internalNodes>
          <leafValues>
            5.3016489744186401e-01 3.9320349693298340e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1040 -2.2163488902151585e-03</internalNodes>
          <leafValues>
            5.6306940317153931e-01 4.7570338845252991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1041 1.1568699846975505e-04</internalNodes>
          <leafValues>
            4.3075358867645264e-01 5.5357027053833008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1042 -7.2017288766801357e-03</internalNodes>
          <leafValues>
            1.4448820054531097e-01 5.1930642127990723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1043 8.9081272017210722e-04</internalNodes>
          <leafValues>
            4.3844321370124817e-01 5.5936211347579956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1044 1.9605009583756328e-04</internalNodes>
          <leafValues>
            5.3404158353805542e-01 4.7059568762779236e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1045 5.2022142335772514e-04</internalNodes>
          <leafValues>
            5.2138561010360718e-01 3.8100790977478027e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1046 9.4588572392240167e-04</internalNodes>
          <leafValues>
            4.7694149613380432e-01 6.1307388544082642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1047 9.1698471806012094e-05</internalNodes>
          <leafValues>
            4.2450091242790222e-01 5.4293632507324219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1048 2.1833200007677078e-03</internalNodes>
          <leafValues>
            5.4577308893203735e-01 4.1910758614540100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1049 -8.6039671441540122e-04</internalNodes>
          <leafValues>
            5.7645887136459351e-01 4.4716599583625793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1050 -1.3236239552497864e-02</internalNodes>
          <leafValues>
            6.3728231191635132e-01 4.6950098872184753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1051 4.3376701069064438e-04</internalNodes>
          <leafValues>
            5.3178739547729492e-01 3.9458298683166504e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>140</maxWeakCount>
      <stageThreshold>6.9229873657226562e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1052 -2.4847149848937988e-02</internalNodes>
          <leafValues>
            6.5555167198181152e-01 3.8733118772506714e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1053 6.1348611488938332e-03</internalNodes>
          <leafValues>
            3.7480720877647400e-01 5.9739977121353149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1054 6.4498498104512691e-03</internalNodes>
          <leafValues>
            5.4254919290542603e-01 2.5488111376762390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1055 6.3491211039945483e-04</internalNodes>
          <leafValues>
            2.4624420702457428e-01 5.3872537612915039e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1056 1.4023890253156424e-03</internalNodes>
          <leafValues>
            5.5943220853805542e-01 3.5286578536033630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1057 3.0044000595808029e-04</internalNodes>
          <leafValues>
            3.9585039019584656e-01 5.7659381628036499e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1058 1.0042409849120304e-04</internalNodes>
          <leafValues>
            3.6989969015121460e-01 5.5349981784820557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1059 -5.0841490738093853e-03</internalNodes>
          <leafValues>
            3.7110909819602966e-01 5.5478000640869141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1060 -1.9537260755896568e-02</internalNodes>
          <leafValues>
            7.4927550554275513e-01 4.5792970061302185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1061 -7.4532740654831287e-06</internalNodes>
          <leafValues>
            5.6497871875762939e-01 3.9040699601173401e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1062 -3.6079459823668003e-03</internalNodes>
          <leafValues>
            3.3810880780220032e-01 5.2678012847900391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1063 2.0697501022368670e-03</internalNodes>
          <leafValues>
            5.5192911624908447e-01 3.7143889069557190e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1064 -4.6463840408250690e-04</internalNodes>
          <leafValues>
            5.6082147359848022e-01 4.1135668754577637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1065 7.5490452582016587e-04</internalNodes>
          <leafValues>
            3.5592061281204224e-01 5.3293561935424805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1066 -9.8322238773107529e-04</internalNodes>
          <leafValues>
            5.4147958755493164e-01 3.7632051110267639e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1067 -1.9940640777349472e-02</internalNodes>
          <leafValues>
            6.3479030132293701e-01 4.7052991390228271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1068 3.7680300883948803e-03</internalNodes>
          <leafValues>
            3.9134898781776428e-01 5.5637162923812866e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1069 -9.4528505578637123e-03</internalNodes>
          <leafValues>
            2.5548928976058960e-01 5.2151167392730713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1070 2.9560849070549011e-03</internalNodes>
          <leafValues>
            5.1746791601181030e-01 3.0639201402664185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1071 9.1078737750649452e-03</internalNodes>
          <leafValues>
            5.3884482383728027e-01 2.8859630227088928e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1072 1.8219229532405734e-03</internalNodes>
          <leafValues>
            4.3360430002212524e-01 5.8521968126296997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1073 1.4688739553093910e-02</internalNodes>
          <leafValues>
            5.2873617410659790e-01 2.8700059652328491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1074 -1.4387990348041058e-02</internalNodes>
          <leafValues>
            7.0194488763809204e-01 4.6473708748817444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1075 -1.8986649811267853e-02</internalNodes>
          <leafValues>
            2.9865521192550659e-01 5.2470117807388306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1076 1.1527639580890536e-03</internalNodes>
          <leafValues>
            4.3234738707542419e-01 5.9316617250442505e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1077 1.0933670215308666e-02</internalNodes>
          <leafValues>
            5.2868640422821045e-01 3.1303191184997559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1078 -1.4932730235159397e-02</internalNodes>
          <leafValues>
            2.6584190130233765e-01 5.0840771198272705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1079 -2.9970539617352188e-04</internalNodes>
          <leafValues>
            5.4635268449783325e-01 3.7407240271568298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1080 4.1677621193230152e-03</internalNodes>
          <leafValues>
            4.7034969925880432e-01 7.4357217550277710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1081 -6.3905320130288601e-03</internalNodes>
          <leafValues>
            2.0692589879035950e-01 5.2805382013320923e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1082 4.5029609464108944e-03</internalNodes>
          <leafValues>
            5.1826488971710205e-01 3.4835430979728699e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1083 -9.2040365561842918e-03</internalNodes>
          <leafValues>
            6.8037772178649902e-01 4.9323600530624390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1084 8.1327259540557861e-02</internalNodes>
          <leafValues>
            5.0583988428115845e-01 2.2530519962310791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1085 -1.5079280734062195e-01</internalNodes>
          <leafValues>
            2.9634249210357666e-01 5.2646797895431519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1086 3.3179009333252907e-03</internalNodes>
          <leafValues>
            4.6554958820343018e-01 7.0729321241378784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1087 7.7402801252901554e-04</internalNodes>
          <leafValues>
            4.7803479433059692e-01 5.6682378053665161e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1088 6.8199541419744492e-04</internalNodes>
          <leafValues>
            4.2869961261749268e-01 5.7221567630767822e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1089 5.3671570494771004e-03</internalNodes>
          <leafValues>
            5.2993071079254150e-01 3.1146219372749329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1090 9.7018666565418243e-05</internalNodes>
          <leafValues>
            3.6746388673782349e-01 5.2694618701934814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1091 -1.2534089386463165e-01</internalNodes>
          <leafValues>
            2.3514920473098755e-01 5.2457910776138306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1092 -5.2516269497573376e-03</internalNodes>
          <leafValues>
            7.1159368753433228e-01 4.6937671303749084e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1093 -7.8342109918594360e-03</internalNodes>
          <leafValues>
            4.4626510143280029e-01 5.4090857505798340e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1094 -1.1310069821774960e-03</internalNodes>
          <leafValues>
            5.9456187486648560e-01 4.4176620244979858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1095 1.7601120052859187e-03</internalNodes>
          <leafValues>
            5.3532499074935913e-01 3.9734530448913574e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1096 -8.1581249833106995e-04</internalNodes>
          <leafValues>
            3.7602680921554565e-01 5.2647268772125244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1097 -3.8687589112669230e-03</internalNodes>
          <leafValues>
            6.3099128007888794e-01 4.7498199343681335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1098 1.5207129763439298e-03</internalNodes>
          <leafValues>
            5.2301818132400513e-01 3.3612239360809326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1099 5.4586738348007202e-01</internalNodes>
          <leafValues>
            5.1671397686004639e-01 1.1726350337266922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1100 1.5650190412998199e-02</internalNodes>
          <leafValues>
            4.9794390797615051e-01 1.3932949304580688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1101 -1.1731860227882862e-02</internalNodes>
          <leafValues>
            7.1296507120132446e-01 4.9211961030960083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1102 -6.1765122227370739e-03</internalNodes>
          <leafValues>
            2.2881029546260834e-01 5.0497019290924072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1103 2.2457661107182503e-03</internalNodes>
          <leafValues>
            4.6324339509010315e-01 6.0487258434295654e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1104 -5.1915869116783142e-03</internalNodes>
          <leafValues>
            6.4674210548400879e-01 4.6021929383277893e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1105 -2.3827880620956421e-02</internalNodes>
          <leafValues>
            1.4820009469985962e-01 5.2260792255401611e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1106 1.0284580057486892e-03</internalNodes>
          <leafValues>
            5.1354891061782837e-01 3.3759570121765137e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1107 -1.0078850202262402e-02</internalNodes>
          <leafValues>
            2.7405610680580139e-01 5.3035670518875122e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1108 2.6168930344283581e-03</internalNodes>
          <leafValues>
            5.3326708078384399e-01 3.9724540710449219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1109 5.4385367548093200e-04</internalNodes>
          <leafValues>
            5.3656041622161865e-01 4.0634119510650635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1110 5.3510512225329876e-03</internalNodes>
          <leafValues>
            4.6537590026855469e-01 6.8890458345413208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1111 -1.5274790348485112e-03</internalNodes>
          <leafValues>
            5.4495012760162354e-01 3.6247238516807556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1112 -8.0624416470527649e-02</internalNodes>
          <leafValues>
            1.6560870409011841e-01 5.0002872943878174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1113 2.2192029282450676e-02</internalNodes>
          <leafValues>
            5.1327311992645264e-01 2.0028080046176910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1114 7.3100631125271320e-03</internalNodes>
          <leafValues>
            4.6179479360580444e-01 6.3665360212326050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1115 -6.4063072204589844e-03</internalNodes>
          <leafValues>
            5.9162509441375732e-01 4.8678609728813171e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1116 -7.6415040530264378e-04</internalNodes>
          <leafValues>
            3.8884091377258301e-01 5.3157979249954224e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1117 7.6734489994123578e-04</internalNodes>
          <leafValues>
            4.1590648889541626e-01 5.6052798032760620e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1118 6.1474501853808761e-04</internalNodes>
          <leafValues>
            3.0890220403671265e-01 5.1201480627059937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1119 -5.0105270929634571e-03</internalNodes>
          <leafValues>
            3.9721998572349548e-01 5.2073061466217041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1120 -8.6909132078289986e-03</internalNodes>
          <leafValues>
            6.2574082612991333e-01 4.6085759997367859e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1121 -1.6391459852457047e-02</internalNodes>
          <leafValues>
            2.0852099359035492e-01 5.2422660589218140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1122 4.0973909199237823e-04</internalNodes>
          <leafValues>
            5.2224272489547729e-01 3.7803208827972412e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1123 -2.5242289993911982e-03</internalNodes>
          <leafValues>
            5.8039271831512451e-01 4.6118900179862976e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1124 5.0945312250405550e-04</internalNodes>
          <leafValues>
            4.4012719392776489e-01 5.8460158109664917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1125 1.9656419754028320e-03</internalNodes>
          <leafValues>
            5.3223252296447754e-01 4.1845908761024475e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1126 5.6298897834494710e-04</internalNodes>
          <leafValues>
            3.7418448925018311e-01 5.2345657348632812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1127 -6.7946797935292125e-04</internalNodes>
          <leafValues>
            4.6310418844223022e-01 5.3564780950546265e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1128 7.2856349870562553e-03</internalNodes>
          <leafValues>
            5.0446701049804688e-01 2.3775640130043030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1129 -1.7459489405155182e-02</internalNodes>
          <leafValues>
            7.2891211509704590e-01 5.0504350662231445e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1130 -2.5421749800443649e-02</internalNodes>
          <leafValues>
            6.6671347618103027e-01 4.6781000494956970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1131 -1.5647639520466328e-03</internalNodes>
          <leafValues>
            4.3917590379714966e-01 5.3236269950866699e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1132 1.1444360017776489e-02</internalNodes>
          <leafValues>
            4.3464401364326477e-01 5.6800121068954468e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1133 -6.7352550104260445e-04</internalNodes>
          <leafValues>
            4.4771409034729004e-01 5.2968120574951172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1134 9.3194209039211273e-03</internalNodes>
          <leafValues>
            4.7402000427246094e-01 7.4626070261001587e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1135 1.3328490604180843e-04</internalNodes>
          <leafValues>
            5.3650617599487305e-01 4.7521349787712097e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1136 -7.8815799206495285e-03</internalNodes>
          <leafValues>
            1.7522190511226654e-01 5.0152552127838135e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1137 -5.7985680177807808e-03</internalNodes>
          <leafValues>
            7.2712367773056030e-01 4.8962008953094482e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1138 -3.8922499516047537e-04</internalNodes>
          <leafValues>
            4.0039089322090149e-01 5.3449410200119019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1139 -1.9288610201328993e-03</internalNodes>
          <leafValues>
            5.6056129932403564e-01 4.8039558529853821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1140 8.4214154630899429e-03</internalNodes>
          <leafValues>
            4.7532469034194946e-01 7.6236087083816528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1141 8.1655876711010933e-03</internalNodes>
          <leafValues>
            5.3932619094848633e-01 4.1916438937187195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1142 4.8280550981871784e-04</internalNodes>
          <leafValues>
            4.2408001422882080e-01 5.3998219966888428e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1143 -2.7186630759388208e-03</internalNodes>
          <leafValues>
            4.2445999383926392e-01 5.4249238967895508e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1144 -1.2507230043411255e-02</internalNodes>
          <leafValues>
            5.8958417177200317e-01 4.5504111051559448e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1145 -2.4286519736051559e-02</internalNodes>
          <leafValues>
            2.6471349596977234e-01 5.1891797780990601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1146 -2.9676330741494894e-03</internalNodes>
          <leafValues>
            7.3476827144622803e-01 4.7497498989105225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1147 -1.2528999708592892e-02</internalNodes>
          <leafValues>
            2.7560499310493469e-01 5.1775997877120972e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1148 -1.0104000102728605e-03</internalNodes>
          <leafValues>
            3.5105609893798828e-01 5.1447242498397827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1149 -2.1348530426621437e-03</internalNodes>
          <leafValues>
            5.6379258632659912e-01 4.6673199534416199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1150 1.9564259797334671e-02</internalNodes>
          <leafValues>
            4.6145731210708618e-01 6.1376398801803589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1151 -9.7146347165107727e-02</internalNodes>
          <leafValues>
            2.9983788728713989e-01 5.1935559511184692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1152 4.5014568604528904e-03</internalNodes>
          <leafValues>
            5.0778847932815552e-01 3.0457559227943420e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1153 6.3706971704959869e-03</internalNodes>
          <leafValues>
            4.8610189557075500e-01 6.8875008821487427e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1154 -9.0721528977155685e-03</internalNodes>
          <leafValues>
            1.6733959317207336e-01 5.0175631046295166e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1155 -5.3537208586931229e-03</internalNodes>
          <leafValues>
            2.6927569508552551e-01 5.2426332235336304e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1156 -1.0932840406894684e-02</internalNodes>
          <leafValues>
            7.1838641166687012e-01 4.7360289096832275e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1157 8.2356072962284088e-03</internalNodes>
          <leafValues>
            5.2239668369293213e-01 2.3898629844188690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1158 -1.0038160253316164e-03</internalNodes>
          <leafValues>
            5.7193559408187866e-01 4.4339430332183838e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1159 4.0859128348529339e-03</internalNodes>
          <leafValues>
            5.4728418588638306e-01 4.1488361358642578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1160 1.5485419332981110e-01</internalNodes>
          <leafValues>
            4.9738121032714844e-01 6.1061598360538483e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1161 2.0897459762636572e-04</internalNodes>
          <leafValues>
            4.7091740369796753e-01 5.4238891601562500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1162 3.3316991175524890e-04</internalNodes>
          <leafValues>
            4.0896269679069519e-01 5.3009921312332153e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1163 -1.0813400149345398e-02</internalNodes>
          <leafValues>
            6.1043697595596313e-01 4.9573341012001038e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1164 4.5656010508537292e-02</internalNodes>
          <leafValues>
            5.0696891546249390e-01 2.8666600584983826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1165 1.2569549726322293e-03</internalNodes>
          <leafValues>
            4.8469170928001404e-01 6.3181710243225098e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1166 -1.2015070021152496e-01</internalNodes>
          <leafValues>
            6.0526140034198761e-02 4.9809598922729492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1167 -1.0533799650147557e-04</internalNodes>
          <leafValues>
            5.3631097078323364e-01 4.7080421447753906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1168 -2.0703190565109253e-01</internalNodes>
          <leafValues>
            5.9660330414772034e-02 4.9790981411933899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1169 1.2909180077258497e-04</internalNodes>
          <leafValues>
            4.7129771113395691e-01 5.3779977560043335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1170 3.8818528992123902e-04</internalNodes>
          <leafValues>
            4.3635380268096924e-01 5.5341911315917969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1171 -2.9243610333651304e-03</internalNodes>
          <leafValues>
            5.8111858367919922e-01 4.8252159357070923e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1172 8.3882332546636462e-04</internalNodes>
          <leafValues>
            5.3117001056671143e-01 4.0381389856338501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1173 -1.9061550265178084e-03</internalNodes>
          <leafValues>
            3.7707018852233887e-01 5.2600151300430298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1174 8.9514348655939102e-03</internalNodes>
          <leafValues>
            4.7661679983139038e-01 7.6821839809417725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1175 1.3083459809422493e-02</internalNodes>
          <leafValues>
            5.2644628286361694e-01 3.0622220039367676e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1176 -2.1159330010414124e-01</internalNodes>
          <leafValues>
            6.7371982336044312e-01 4.6958100795745850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1177 3.1493250280618668e-03</internalNodes>
          <leafValues>
            5.6448352336883545e-01 4.3869531154632568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1178 3.9754100725986063e-04</internalNodes>
          <leafValues>
            4.5260611176490784e-01 5.8956301212310791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1179 -1.3814480043947697e-03</internalNodes>
          <leafValues>
            6.0705822706222534e-01 4.9424138665199280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1180 -5.8122188784182072e-04</internalNodes>
          <leafValues>
            5.9982132911682129e-01 4.5082521438598633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1181 -2.3905329871922731e-03</internalNodes>
          <leafValues>
            4.2055889964103699e-01 5.2238482236862183e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1182 2.7268929407000542e-02</internalNodes>
          <leafValues>
            5.2064472436904907e-01 3.5633018612861633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1183 -3.7658358924090862e-03</internalNodes>
          <leafValues>
            3.1447041034698486e-01 5.2188140153884888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1184 -1.4903489500284195e-03</internalNodes>
          <leafValues>
            3.3801960945129395e-01 5.1244372129440308e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1185 -1.7428230494260788e-02</internalNodes>
          <leafValues>
            5.8299607038497925e-01 4.9197259545326233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1186 -1.5278030186891556e-02</internalNodes>
          <leafValues>
            6.1631447076797485e-01 4.6178871393203735e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1187 3.1995609402656555e-02</internalNodes>
          <leafValues>
            5.1663571596145630e-01 1.7127640545368195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1188 -3.8256710395216942e-03</internalNodes>
          <leafValues>
            3.4080120921134949e-01 5.1313877105712891e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1189 -8.5186436772346497e-03</internalNodes>
          <leafValues>
            6.1055189371109009e-01 4.9979418516159058e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1190 9.0641621500253677e-04</internalNodes>
          <leafValues>
            4.3272709846496582e-01 5.5823111534118652e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1191 1.0344849899411201e-02</internalNodes>
          <leafValues>
            4.8556530475616455e-01 5.4524201154708862e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>160</maxWeakCount>
      <stageThreshold>7.9249076843261719e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1192 7.8981826081871986e-03</internalNodes>
          <leafValues>
            3.3325248956680298e-01 5.9464621543884277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1193 1.6170160379260778e-03</internalNodes>
          <leafValues>
            3.4906411170959473e-01 5.5778688192367554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1194 -5.5449741194024682e-04</internalNodes>
          <leafValues>
            5.5425661802291870e-01 3.2915300130844116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1195 1.5428980113938451e-03</internalNodes>
          <leafValues>
            3.6125791072845459e-01 5.5459791421890259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1196 -1.0329450014978647e-03</internalNodes>
          <leafValues>
            3.5301390290260315e-01 5.5761402845382690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1197 7.7698158565908670e-04</internalNodes>
          <leafValues>
            3.9167788624763489e-01 5.6453210115432739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1198 1.4320300519466400e-01</internalNodes>
          <leafValues>
            4.6674820780754089e-01 7.0236331224441528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1199 -7.3866490274667740e-03</internalNodes>
          <leafValues>
            3.0736848711967468e-01 5.2892577648162842e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1200 -6.2936742324382067e-04</internalNodes>
          <leafValues>
            5.6221181154251099e-01 4.0370491147041321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1201 7.8893528552725911e-04</internalNodes>
          <leafValues>
            5.2676612138748169e-01 3.5578748583793640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1202 -1.2228050269186497e-02</internalNodes>
          <leafValues>
            6.6683208942413330e-01 4.6255499124526978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1203 3.5420239437371492e-03</internalNodes>
          <leafValues>
            5.5214381217956543e-01 3.8696730136871338e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1204 -1.0585320414975286e-03</internalNodes>
          <leafValues>
            3.6286780238151550e-01 5.3209269046783447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1205 1.4935660146875307e-05</internalNodes>
          <leafValues>
            4.6324449777603149e-01 5.3633230924606323e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1206 5.2537708543241024e-03</internalNodes>
          <leafValues>
            5.1322317123413086e-01 3.2657089829444885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1207 -8.2338023930788040e-03</internalNodes>
          <leafValues>
            6.6936898231506348e-01 4.7741401195526123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1208 2.1866810129722580e-05</internalNodes>
          <leafValues>
            4.0538620948791504e-01 5.4579311609268188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1209 -3.8150229956954718e-03</internalNodes>
          <leafValues>
            6.4549958705902100e-01 4.7931781411170959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1210 1.1105879675596952e-03</internalNodes>
          <leafValues>
            5.2704071998596191e-01 3.5296788811683655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1211 -5.7707689702510834e-03</internalNodes>
          <leafValues>
            3.8035470247268677e-01 5.3529578447341919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1212 -3.0158339068293571e-03</internalNodes>
          <leafValues>
            5.3394031524658203e-01 3.8871330022811890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1213 -8.5453689098358154e-04</internalNodes>
          <leafValues>
            3.5646161437034607e-01 5.2736037969589233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1214 1.1050510220229626e-02</internalNodes>
          <leafValues>
            4.6719071269035339e-01 6.8497377634048462e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1215 4.2605839669704437e-02</internalNodes>
          <leafValues>
            5.1514732837677002e-01 7.0220090448856354e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1216 -3.0781750101596117e-03</internalNodes>
          <leafValues>
            3.0416610836982727e-01 5.1526021957397461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1217 -5.4815728217363358e-03</internalNodes>
          <leafValues>
            6.4302957057952881e-01 4.8972299695014954e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1218 3.1881860923022032e-03</internalNodes>
          <leafValues>
            5.3074932098388672e-01 3.8262099027633667e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1219 3.5947180003859103e-04</internalNodes>
          <leafValues>
            4.6500471234321594e-01 5.4219049215316772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1220 -4.0705031715333462e-03</internalNodes>
          <leafValues>
            2.8496798872947693e-01 5.0791162252426147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1221 -1.4594170264899731e-02</internalNodes>
          <leafValues>
            2.9716458916664124e-01 5.1284617185592651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1222 -1.1947689927183092e-04</internalNodes>
          <leafValues>
            5.6310981512069702e-01 4.3430820107460022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1223 -6.9344649091362953e-04</internalNodes>
          <leafValues>
            4.4035780429840088e-01 5.3599590063095093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1224 1.4834799912932795e-05</internalNodes>
          <leafValues>
            3.4210088849067688e-01 5.1646977663040161e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1225 9.0296985581517220e-03</internalNodes>
          <leafValues>
            4.6393430233001709e-01 6.1140751838684082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1226 -8.0640818923711777e-03</internalNodes>
          <leafValues>
            2.8201588988304138e-01 5.0754940509796143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1227 2.6062119752168655e-02</internalNodes>
          <leafValues>
            5.2089059352874756e-01 2.6887780427932739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1228 1.7314659431576729e-02</internalNodes>
          <leafValues>
            4.6637138724327087e-01 6.7385399341583252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1229 2.2666640579700470e-02</internalNodes>
          <leafValues>
            5.2093499898910522e-01 2.2127239406108856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1230 -2.1965929772704840e-03</internalNodes>
          <leafValues>
            6.0631012916564941e-01 4.5381900668144226e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1231 -9.5282476395368576e-03</internalNodes>
          <leafValues>
            4.6352049708366394e-01 5.2474308013916016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1232 8.0943619832396507e-03</internalNodes>
          <leafValues>
            5.2894401550292969e-01 3.9138820767402649e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1233 -7.2877332568168640e-02</internalNodes>
          <leafValues>
            7.7520018815994263e-01 4.9902349710464478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1234 -6.9009521976113319e-03</internalNodes>
          <leafValues>
            2.4280390143394470e-01 5.0480902194976807e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1235 -1.1308239772915840e-02</internalNodes>
          <leafValues>
            5.7343649864196777e-01 4.8423761129379272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1236 5.9613201767206192e-02</internalNodes>
          <leafValues>
            5.0298362970352173e-01 2.5249770283699036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1237 -2.8624620754271746e-03</internalNodes>
          <leafValues>
            6.0730451345443726e-01 4.8984599113464355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1238 4.4781449250876904e-03</internalNodes>
          <leafValues>
            5.0152891874313354e-01 2.2203169763088226e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1239 -1.7513240454718471e-03</internalNodes>
          <leafValues>
            6.6144287586212158e-01 4.9338689446449280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1240 4.0163420140743256e-02</internalNodes>
          <leafValues>
            5.1808780431747437e-01 3.7410449981689453e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1241 3.4768949262797832e-04</internalNodes>
          <leafValues>
            4.7204169631004333e-01 5.8180320262908936e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1242 2.6551650371402502e-03</internalNodes>
          <leafValues>
            3.8050109148025513e-01 5.2213358879089355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1243 -8.7706279009580612e-03</internalNodes>
          <leafValues>
            2.9441660642623901e-01 5.2312952280044556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1244 -5.5122091434895992e-03</internalNodes>
          <leafValues>
            7.3461771011352539e-01 4.7228169441223145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1245 6.8672042107209563e-04</internalNodes>
          <leafValues>
            5.4528760910034180e-01 4.2424130439758301e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1246 5.6019669864326715e-04</internalNodes>
          <leafValues>
            4.3988621234893799e-01 5.6012850999832153e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1247 2.4143769405782223e-03</internalNodes>
          <leafValues>
            4.7416868805885315e-01 6.1366218328475952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1248 -1.5680900542065501e-03</internalNodes>
          <leafValues>
            6.0445529222488403e-01 4.5164099335670471e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1249 -3.6827491130679846e-03</internalNodes>
          <leafValues>
            2.4524590373039246e-01 5.2949821949005127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1250 -2.9409190756268799e-04</internalNodes>
          <leafValues>
            3.7328380346298218e-01 5.2514511346817017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1251 4.2847759323194623e-04</internalNodes>
          <leafValues>
            5.4988098144531250e-01 4.0655350685119629e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1252 -4.8817070201039314e-03</internalNodes>
          <leafValues>
            2.1399089694023132e-01 4.9999570846557617e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1253 2.7272020815871656e-04</internalNodes>
          <leafValues>
            4.6502870321273804e-01 5.8134287595748901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1254 2.0947199664078653e-04</internalNodes>
          <leafValues>
            4.3874868750572205e-01 5.5727928876876831e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1255 4.8501189798116684e-02</internalNodes>
          <leafValues>
            5.2449727058410645e-01 3.2128891348838806e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1256 -4.5166411437094212e-03</internalNodes>
          <leafValues>
            6.0568130016326904e-01 4.5458820462226868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1257 -1.2291680090129375e-02</internalNodes>
          <leafValues>
            2.0409290492534637e-01 5.1522141695022583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1258 4.8549679922871292e-04</internalNodes>
          <leafValues>
            5.2376049757003784e-01 3.7395030260086060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1259 3.0556049197912216e-02</internalNodes>
          <leafValues>
            4.9605339765548706e-01 5.9382462501525879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1260 -1.5105320198927075e-04</internalNodes>
          <leafValues>
            5.3513038158416748e-01 4.1452041268348694e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1261 2.4937440175563097e-03</internalNodes>
          <leafValues>
            4.6933668851852417e-01 5.5149412155151367e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1262 -1.2382130138576031e-02</internalNodes>
          <leafValues>
            6.7913967370986938e-01 4.6816679835319519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1263 -5.1333461888134480e-03</internalNodes>
          <leafValues>
            3.6087390780448914e-01 5.2291601896286011e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1264 5.1919277757406235e-04</internalNodes>
          <leafValues>
            5.3000730276107788e-01 3.6336138844490051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1265 1.5060420334339142e-01</internalNodes>
          <leafValues>
            5.1573169231414795e-01 2.2117820382118225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1266 7.7144149690866470e-03</internalNodes>
          <leafValues>
            4.4104969501495361e-01 5.7766091823577881e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1267 9.4443522393703461e-03</internalNodes>
          <leafValues>
            5.4018551111221313e-01 3.7566500902175903e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1268 2.5006249779835343e-04</internalNodes>
          <leafValues>
            4.3682709336280823e-01 5.6073749065399170e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1269 -3.3077150583267212e-03</internalNodes>
          <leafValues>
            4.2447990179061890e-01 5.5182307958602905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1270 7.4048910755664110e-04</internalNodes>
          <leafValues>
            4.4969621300697327e-01 5.9005767107009888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1271 4.4092051684856415e-02</internalNodes>
          <leafValues>
            5.2934932708740234e-01 3.1563550233840942e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1272 3.3639909233897924e-03</internalNodes>
          <leafValues>
            4.4832968711853027e-01 5.8486622571945190e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1273 -3.9760079234838486e-03</internalNodes>
          <leafValues>
            4.5595070719718933e-01 5.4836392402648926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1274 2.7716930489987135e-03</internalNodes>
          <leafValues>
            5.3417861461639404e-01 3.7924841046333313e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1275 -2.4123019829858094e-04</internalNodes>
          <leafValues>
            5.6671887636184692e-01 4.5769730210304260e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1276 4.9425667384639382e-04</internalNodes>
          <leafValues>
            4.4212448596954346e-01 5.6287872791290283e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1277 -3.8876468897797167e-04</internalNodes>
          <leafValues>
            4.2883709073066711e-01 5.3910630941390991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1278 -5.0048898905515671e-02</internalNodes>
          <leafValues>
            6.8995130062103271e-01 4.7037428617477417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1279 -3.6635480821132660e-02</internalNodes>
          <leafValues>
            2.2177790105342865e-01 5.1918262243270874e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1280 2.4273579474538565e-03</internalNodes>
          <leafValues>
            5.1362240314483643e-01 3.4973978996276855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1281 1.9558030180633068e-03</internalNodes>
          <leafValues>
            4.8261928558349609e-01 6.4083808660507202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1282 -1.7494610510766506e-03</internalNodes>
          <leafValues>
            3.9228358864784241e-01 5.2726852893829346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1283 1.3955079950392246e-02</internalNodes>
          <leafValues>
            5.0782018899917603e-01 8.4165048599243164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1284 -2.1896739781368524e-04</internalNodes>
          <leafValues>
            5.5204898118972778e-01 4.3142348527908325e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1285 -1.5131309628486633e-03</internalNodes>
          <leafValues>
            3.9346051216125488e-01 5.3825712203979492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1286 -4.3622800149023533e-03</internalNodes>
          <leafValues>
            7.3706287145614624e-01 4.7364759445190430e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1287 6.5160587430000305e-02</internalNodes>
          <leafValues>
            5.1592797040939331e-01 3.2815951108932495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1288 -2.3567399475723505e-03</internalNodes>
          <leafValues>
            3.6728268861770630e-01 5.1728862524032593e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1289 1.5146659687161446e-02</internalNodes>
          <leafValues>
            5.0314939022064209e-01 6.6876041889190674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1290 -2.2850960493087769e-02</internalNodes>
          <leafValues>
            6.7675197124481201e-01 4.7095969319343567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1291 4.8867650330066681e-03</internalNodes>
          <leafValues>
            5.2579981088638306e-01 4.0598788857460022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1292 1.7619599821045995e-03</internalNodes>
          <leafValues>
            4.6962729096412659e-01 6.6882789134979248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1293 -1.2942519970238209e-03</internalNodes>
          <leafValues>
            4.3207129836082458e-01 5.3442817926406860e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1294 1.0929949581623077e-02</internalNodes>
          <leafValues>
            4.9977061152458191e-01 1.6374860703945160e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1295 2.9958489903947338e-05</internalNodes>
          <leafValues>
            4.2824178934097290e-01 5.6332242488861084e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1296 -6.5884361974895000e-03</internalNodes>
          <leafValues>
            6.7721211910247803e-01 4.7005268931388855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1297 3.2527779694646597e-03</internalNodes>
          <leafValues>
            5.3133970499038696e-01 4.5361489057540894e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1298 -4.0435739792883396e-03</internalNodes>
          <leafValues>
            5.6600618362426758e-01 4.4133889675140381e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1299 -1.2523540062829852e-03</internalNodes>
          <leafValues>
            3.7319138646125793e-01 5.3564518690109253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1300 1.9246719602961093e-04</internalNodes>
          <leafValues>
            5.1899862289428711e-01 3.7388110160827637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1301 -3.8589671254158020e-02</internalNodes>
          <leafValues>
            2.9563739895820618e-01 5.1888108253479004e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1302 1.5489870565943420e-04</internalNodes>
          <leafValues>
            4.3471351265907288e-01 5.5095332860946655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1303 -3.3763848245143890e-02</internalNodes>
          <leafValues>
            3.2303300499916077e-01 5.1954758167266846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1304 -8.2657067105174065e-03</internalNodes>
          <leafValues>
            5.9754890203475952e-01 4.5521140098571777e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1305 1.4481440302915871e-05</internalNodes>
          <leafValues>
            4.7456780076026917e-01 5.4974269866943359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1306 1.4951299817766994e-05</internalNodes>
          <leafValues>
            4.3244731426239014e-01 5.4806441068649292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1307 -1.8741799518465996e-02</internalNodes>
          <leafValues>
            1.5800529718399048e-01 5.1785331964492798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1308 1.7572239739820361e-03</internalNodes>
          <leafValues>
            4.5176368951797485e-01 5.7737642526626587e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1309 -3.1391119118779898e-03</internalNodes>
          <leafValues>
            4.1496479511260986e-01 5.4608422517776489e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1310 6.6656779381446540e-05</internalNodes>
          <leafValues>
            4.0390908718109131e-01 5.2930849790573120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1311 6.7743421532213688e-03</internalNodes>
          <leafValues>
            4.7676518559455872e-01 6.1219561100006104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1312 -7.3868161998689175e-03</internalNodes>
          <leafValues>
            3.5862588882446289e-01 5.1872807741165161e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1313 1.4040930196642876e-02</internalNodes>
          <leafValues>
            4.7121399641036987e-01 5.5761557817459106e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1314 -5.5258329957723618e-03</internalNodes>
          <leafValues>
            2.6610270142555237e-01 5.0392812490463257e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1315 3.8684239983558655e-01</internalNodes>
          <leafValues>
            5.1443397998809814e-01 2.5258991122245789e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1316 1.1459240340627730e-04</internalNodes>
          <leafValues>
            4.2849949002265930e-01 5.4233711957931519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1317 -1.8467569723725319e-02</internalNodes>
          <leafValues>
            3.8858351111412048e-01 5.2130621671676636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1318 -4.5907011372037232e-04</internalNodes>
          <leafValues>
            5.4125630855560303e-01 4.2359098792076111e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1319 1.2527540093287826e-03</internalNodes>
          <leafValues>
            4.8993051052093506e-01 6.6240912675857544e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1320 1.4910609461367130e-03</internalNodes>
          <leafValues>
            5.2867782115936279e-01 4.0400519967079163e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1321 -7.5435562757775187e-04</internalNodes>
          <leafValues>
            6.0329902172088623e-01 4.7951200604438782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1322 -6.9478838704526424e-03</internalNodes>
          <leafValues>
            4.0844011306762695e-01 5.3735041618347168e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1323 2.8092920547351241e-04</internalNodes>
          <leafValues>
            4.8460629582405090e-01 5.7593822479248047e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1324 9.6073717577382922e-04</internalNodes>
          <leafValues>
            5.1647412776947021e-01 3.5549798607826233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1325 -2.6883929967880249e-04</internalNodes>
          <leafValues>
            5.6775820255279541e-01 4.7317659854888916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1326 2.1599370520561934e-03</internalNodes>
          <leafValues>
            4.7314870357513428e-01 7.0705670118331909e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1327 5.6235301308333874e-03</internalNodes>
          <leafValues>
            5.2402430772781372e-01 2.7817919850349426e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1328 -5.0243991427123547e-03</internalNodes>
          <leafValues>
            2.8370139002799988e-01 5.0623041391372681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1329 -9.7611639648675919e-03</internalNodes>
          <leafValues>
            7.4007177352905273e-01 4.9345690011978149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1330 4.1515100747346878e-03</internalNodes>
          <leafValues>
            5.1191312074661255e-01 3.4070080518722534e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1331 6.2465080991387367e-03</internalNodes>
          <leafValues>
            4.9237880110740662e-01 6.5790587663650513e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1332 -7.0597478188574314e-03</internalNodes>
          <leafValues>
            2.4347110092639923e-01 5.0328421592712402e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1333 -2.0587709732353687e-03</internalNodes>
          <leafValues>
            5.9003108739852905e-01 4.6950870752334595e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1334 -2.4146060459315777e-03</internalNodes>
          <leafValues>
            3.6473178863525391e-01 5.1892018318176270e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1335 -1.4817609917372465e-03</internalNodes>
          <leafValues>
            6.0349482297897339e-01 4.9401280283927917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1336 -6.3016400672495365e-03</internalNodes>
          <leafValues>
            5.8189898729324341e-01 4.5604279637336731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1337 3.4763428848236799e-03</internalNodes>
          <leafValues>
            5.2174758911132812e-01 3.4839931130409241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1338 -2.2250870242714882e-02</internalNodes>
          <leafValues>
            2.3607000708580017e-01 5.0320827960968018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1339 -3.0612550675868988e-02</internalNodes>
          <leafValues>
            6.4991867542266846e-01 4.9149191379547119e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1340 1.3057479634881020e-02</internalNodes>
          <leafValues>
            4.4133231043815613e-01 5.6837642192840576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1341 -6.0095742810517550e-04</internalNodes>
          <leafValues>
            4.3597310781478882e-01 5.3334832191467285e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1342 -4.1514250915497541e-04</internalNodes>
          <leafValues>
            5.5040627717971802e-01 4.3260601162910461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1343 -1.3776290230453014e-02</internalNodes>
          <leafValues>
            4.0641129016876221e-01 5.2015489339828491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1344 -3.2296508550643921e-02</internalNodes>
          <leafValues>
            4.7351971268653870e-02 4.9771949648857117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1345 5.3556978702545166e-02</internalNodes>
          <leafValues>
            4.8817330598831177e-01 6.6669392585754395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1346 8.1889545544981956e-03</internalNodes>
          <leafValues>
            5.4000371694564819e-01 4.2408201098442078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1347 2.1055320394225419e-04</internalNodes>
          <leafValues>
            4.8020479083061218e-01 5.5638527870178223e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1348 -2.4382730480283499e-03</internalNodes>
          <leafValues>
            7.3877930641174316e-01 4.7736850380897522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1349 3.2835570164024830e-03</internalNodes>
          <leafValues>
            5.2885460853576660e-01 3.1712919473648071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1350 2.3729570675641298e-03</internalNodes>
          <leafValues>
            4.7508129477500916e-01 7.0601707696914673e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1351 -1.4541699783876538e-03</internalNodes>
          <leafValues>
            3.8117301464080811e-01 5.3307390213012695e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>177</maxWeakCount>
      <stageThreshold>8.7696029663085938e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1352 5.5755238980054855e-02</internalNodes>
          <leafValues>
            4.0191569924354553e-01 6.8060368299484253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1353 2.4730248842388391e-03</internalNodes>
          <leafValues>
            3.3511489629745483e-01 5.9657198190689087e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1354 -3.5031698644161224e-04</internalNodes>
          <leafValues>
            5.5577081441879272e-01 3.4822869300842285e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1355 5.4167630150914192e-04</internalNodes>
          <leafValues>
            4.2608588933944702e-01 5.6933808326721191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1356 7.7193678589537740e-04</internalNodes>
          <leafValues>
            3.4942400455474854e-01 5.4336887598037720e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1357 -1.5999219613149762e-03</internalNodes>
          <leafValues>
            4.0284991264343262e-01 5.4843592643737793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1358 -1.1832080053864047e-04</internalNodes>
          <leafValues>
            3.8069018721580505e-01 5.4254651069641113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1359 3.2909031142480671e-04</internalNodes>
          <leafValues>
            2.6201000809669495e-01 5.4295217990875244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1360 2.9518108931370080e-04</internalNodes>
          <leafValues>
            3.7997689843177795e-01 5.3992640972137451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1361 9.0466710389591753e-05</internalNodes>
          <leafValues>
            4.4336450099945068e-01 5.4402261972427368e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1362 1.5007190086180344e-05</internalNodes>
          <leafValues>
            3.7196549773216248e-01 5.4091197252273560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1363 1.3935610651969910e-01</internalNodes>
          <leafValues>
            5.5253958702087402e-01 4.4790428876876831e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1364 1.6461990308016539e-03</internalNodes>
          <leafValues>
            4.2645010352134705e-01 5.7721698284149170e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1365 4.9984431825578213e-04</internalNodes>
          <leafValues>
            4.3595260381698608e-01 5.6858712434768677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1366 -1.0971280280500650e-03</internalNodes>
          <leafValues>
            3.3901369571685791e-01 5.2054089307785034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1367 6.6919892560690641e-04</internalNodes>
          <leafValues>
            4.5574560761451721e-01 5.9806597232818604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1368 8.6471042595803738e-04</internalNodes>
          <leafValues>
            5.1348412036895752e-01 2.9440331459045410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1369 -2.7182599296793342e-04</internalNodes>
          <leafValues>
            3.9065781235694885e-01 5.3771811723709106e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1370 3.0249499104684219e-05</internalNodes>
          <leafValues>
            3.6796098947525024e-01 5.2256888151168823e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1371 -8.5225896909832954e-03</internalNodes>
          <leafValues>
            7.2931021451950073e-01 4.8923650383949280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1372 1.6705560265108943e-03</internalNodes>
          <leafValues>
            4.3453249335289001e-01 5.6961381435394287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1373 -7.1433838456869125e-03</internalNodes>
          <leafValues>
            2.5912800431251526e-01 5.2256238460540771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1374 -1.6319369897246361e-02</internalNodes>
          <leafValues>
            6.9222790002822876e-01 4.6515759825706482e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1375 4.8034260980784893e-03</internalNodes>
          <leafValues>
            5.3522628545761108e-01 3.2863029837608337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1376 -7.5421929359436035e-03</internalNodes>
          <leafValues>
            2.0405440032482147e-01 5.0345462560653687e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1377 -1.4363110065460205e-02</internalNodes>
          <leafValues>
            6.8048888444900513e-01 4.8890590667724609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1378 8.9063588529825211e-04</internalNodes>
          <leafValues>
            5.3106957674026489e-01 3.8954809308052063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1379 -4.4060191139578819e-03</internalNodes>
          <leafValues>
            5.7415628433227539e-01 4.3724268674850464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1380 -1.8862540309783071e-04</internalNodes>
          <leafValues>
            2.8317859768867493e-01 5.0982052087783813e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1381 -3.7979281041771173e-03</internalNodes>
          <leafValues>
            3.3725079894065857e-01 5.2465802431106567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1382 1.4627049677073956e-04</internalNodes>
          <leafValues>
            5.3066742420196533e-01 3.9117100834846497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1383 -4.9164638767251745e-05</internalNodes>
          <leafValues>
            5.4624962806701660e-01 3.9427208900451660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1384 -3.3582501113414764e-02</internalNodes>
          <leafValues>
            2.1578240394592285e-01 5.0482118129730225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1385 -3.5339309833943844e-03</internalNodes>
          <leafValues>
            6.4653122425079346e-01 4.8726969957351685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1386 5.0144111737608910e-03</internalNodes>
          <leafValues>
            4.6176680922508240e-01 6.2480747699737549e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1387 1.8817370757460594e-02</internalNodes>
          <leafValues>
            5.2206891775131226e-01 2.0000520348548889e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1388 -1.3434339780360460e-03</internalNodes>
          <leafValues>
            4.0145379304885864e-01 5.3016197681427002e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1389 1.7557960236445069e-03</internalNodes>
          <leafValues>
            4.7940391302108765e-01 5.6531697511672974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1390 -9.5637463033199310e-02</internalNodes>
          <leafValues>
            2.0341950654983521e-01 5.0067067146301270e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1391 -2.2241229191422462e-02</internalNodes>
          <leafValues>
            7.6724731922149658e-01 5.0463402271270752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1392 -1.5575819648802280e-02</internalNodes>
          <leafValues>
            7.4903422594070435e-01 4.7558510303497314e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1393 5.3599118255078793e-03</internalNodes>
          <leafValues>
            5.3653037548065186e-01 4.0046709775924683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1394 -2.1763499826192856e-02</internalNodes>
          <leafValues>
            7.4015498161315918e-02 4.9641749262809753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1395 -1.6561590135097504e-01</internalNodes>
          <leafValues>
            2.8591030836105347e-01 5.2180862426757812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1396 1.6461320046801120e-04</internalNodes>
          <leafValues>
            4.1916158795356750e-01 5.3807932138442993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1397 -8.9077502489089966e-03</internalNodes>
          <leafValues>
            6.2731927633285522e-01 4.8774048686027527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1398 8.6346449097618461e-04</internalNodes>
          <leafValues>
            5.1599407196044922e-01 3.6710259318351746e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1399 -1.3751760125160217e-03</internalNodes>
          <leafValues>
            5.8843767642974854e-01 4.5790839195251465e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1400 -1.4081239933148026e-03</internalNodes>
          <leafValues>
            3.5605099797248840e-01 5.1399451494216919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1401 -3.9342888630926609e-03</internalNodes>
          <leafValues>
            5.9942889213562012e-01 4.6642720699310303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1402 -3.1966928392648697e-02</internalNodes>
          <leafValues>
            3.3454620838165283e-01 5.1441830396652222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1403 -1.5089280168467667e-05</internalNodes>
          <leafValues>
            5.5826562643051147e-01 4.4140571355819702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1404 5.1994470413774252e-04</internalNodes>
          <leafValues>
            4.6236801147460938e-01 6.1689937114715576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1405 -3.4220460802316666e-03</internalNodes>
          <leafValues>
            6.5570747852325439e-01 4.9748051166534424e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1406 1.7723299970384687e-04</internalNodes>
          <leafValues>
            5.2695018053054810e-01 3.9019080996513367e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1407 1.5716759953647852e-03</internalNodes>
          <leafValues>
            4.6333730220794678e-01 5.7904577255249023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1408 -8.9041329920291901e-03</internalNodes>
          <leafValues>
            2.6896080374717712e-01 5.0535911321640015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1409 4.0677518700249493e-04</internalNodes>
          <leafValues>
            5.4566031694412231e-01 4.3298989534378052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1410 6.7604780197143555e-03</internalNodes>
          <leafValues>
            4.6489939093589783e-01 6.6897618770599365e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1411 2.9100088868290186e-03</internalNodes>
          <leafValues>
            5.3097039461135864e-01 3.3778399229049683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1412 1.3885459629818797e-03</internalNodes>
          <leafValues>
            4.0747389197349548e-01 5.3491330146789551e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1413 -7.6764263212680817e-02</internalNodes>
          <leafValues>
            1.9921760261058807e-01 5.2282422780990601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1414 -2.2688310127705336e-04</internalNodes>
          <leafValues>
            5.4385018348693848e-01 4.2530721426010132e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1415 -6.3094152137637138e-03</internalNodes>
          <leafValues>
            4.2591789364814758e-01 5.3789097070693970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1416 -1.1007279902696609e-01</internalNodes>
          <leafValues>
            6.9041568040847778e-01 4.7217491269111633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1417 2.8619659133255482e-04</internalNodes>
          <leafValues>
            4.5249149203300476e-01 5.5483061075210571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1418 2.9425329557852820e-05</internalNodes>
          <leafValues>
            5.3703737258911133e-01 4.2364639043807983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1419 -2.4886570870876312e-02</internalNodes>
          <leafValues>
            6.4235579967498779e-01 4.9693039059638977e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1420 3.3148851245641708e-02</internalNodes>
          <leafValues>
            4.9884751439094543e-01 1.6138119995594025e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1421 7.8491691965609789e-04</internalNodes>
          <leafValues>
            5.4160261154174805e-01 4.2230090498924255e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1422 4.7087189741432667e-03</internalNodes>
          <leafValues>
            4.5763289928436279e-01 6.0275578498840332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1423 2.4144479539245367e-03</internalNodes>
          <leafValues>
            5.3089731931686401e-01 4.4224989414215088e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1424 1.9523180089890957e-03</internalNodes>
          <leafValues>
            4.7056341171264648e-01 6.6633248329162598e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1425 1.3031980488449335e-03</internalNodes>
          <leafValues>
            4.4061261415481567e-01 5.5269622802734375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1426 4.4735497795045376e-03</internalNodes>
          <leafValues>
            5.1290237903594971e-01 3.3014988899230957e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1427 -2.6652868837118149e-03</internalNodes>
          <leafValues>
            3.1354710459709167e-01 5.1750361919403076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1428 1.3666770246345550e-04</internalNodes>
          <leafValues>
            4.1193708777427673e-01 5.3068768978118896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1429 -1.7126450315117836e-02</internalNodes>
          <leafValues>
            6.1778062582015991e-01 4.8365789651870728e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1430 -2.6601430727168918e-04</internalNodes>
          <leafValues>
            3.6543309688568115e-01 5.1697367429733276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1431 -2.2932380437850952e-02</internalNodes>
          <leafValues>
            3.4909150004386902e-01 5.1639920473098755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1432 2.3316550068557262e-03</internalNodes>
          <leafValues>
            5.1662999391555786e-01 3.7093898653984070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1433 1.6925660893321037e-02</internalNodes>
          <leafValues>
            5.0147360563278198e-01 8.0539882183074951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1434 -8.9858826249837875e-03</internalNodes>
          <leafValues>
            6.4707887172698975e-01 4.6570208668708801e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1435 -1.1874699965119362e-02</internalNodes>
          <leafValues>
            3.2463788986206055e-01 5.2587550878524780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1436 1.9350569345988333e-04</internalNodes>
          <leafValues>
            5.1919418573379517e-01 3.8396438956260681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1437 5.8713490143418312e-03</internalNodes>
          <leafValues>
            4.9181339144706726e-01 6.1870431900024414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1438 -2.4838790297508240e-01</internalNodes>
          <leafValues>
            1.8368029594421387e-01 4.9881500005722046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1439 1.2256000190973282e-02</internalNodes>
          <leafValues>
            5.2270537614822388e-01 3.6320298910140991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1440 8.3990179700776935e-04</internalNodes>
          <leafValues>
            4.4902500510215759e-01 5.7741481065750122e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1441 2.5407369248569012e-03</internalNodes>
          <leafValues>
            4.8047870397567749e-01 5.8582991361618042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1442 -1.4822429977357388e-02</internalNodes>
          <leafValues>
            2.5210499763488770e-01 5.0235372781753540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1443 -5.7973959483206272e-03</internalNodes>
          <leafValues>
            5.9966957569122314e-01 4.8537150025367737e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1444 7.2662148158997297e-04</internalNodes>
          <leafValues>
            5.1537168025970459e-01 3.6717799305915833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1445 -1.7232580110430717e-02</internalNodes>
          <leafValues>
            6.6217190027236938e-01 4.9946561455726624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1446 7.8624086454510689e-03</internalNodes>
          <leafValues>
            4.6333950757980347e-01 6.2561017274856567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1447 -4.7343620099127293e-03</internalNodes>
          <leafValues>
            3.6155730485916138e-01 5.2818852663040161e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1448 8.3048478700220585e-04</internalNodes>
          <leafValues>
            4.4428890943527222e-01 5.5509579181671143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1449 7.6602199114859104e-03</internalNodes>
          <leafValues>
            5.1629352569580078e-01 2.6133549213409424e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1450 -4.1048377752304077e-03</internalNodes>
          <leafValues>
            2.7896320819854736e-01 5.0190317630767822e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1451 4.8512578941881657e-03</internalNodes>
          <leafValues>
            4.9689841270446777e-01 5.6616681814193726e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1452 9.9896453320980072e-04</internalNodes>
          <leafValues>
            4.4456079602241516e-01 5.5518132448196411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1453 -2.7023631334304810e-01</internalNodes>
          <leafValues>
            2.9388209804892540e-02 5.1513141393661499e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1454 -1.3090680353343487e-02</internalNodes>
          <leafValues>
            5.6993997097015381e-01 4.4474598765373230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1455 -9.4342790544033051e-03</internalNodes>
          <leafValues>
            4.3054661154747009e-01 5.4878950119018555e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1456 -1.5482039889320731e-03</internalNodes>
          <leafValues>
            3.6803171038627625e-01 5.1280808448791504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1457 5.3746132180094719e-03</internalNodes>
          <leafValues>
            4.8389169573783875e-01 6.1015558242797852e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1458 1.5786769799888134e-03</internalNodes>
          <leafValues>
            5.3252232074737549e-01 4.1185480356216431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1459 3.6856050137430429e-03</internalNodes>
          <leafValues>
            4.8109480738639832e-01 6.2523031234741211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1460 9.3887019902467728e-03</internalNodes>
          <leafValues>
            5.2002298831939697e-01 3.6294108629226685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1461 1.2792630121111870e-02</internalNodes>
          <leafValues>
            4.9617099761962891e-01 6.7380160093307495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1462 -3.3661040943115950e-03</internalNodes>
          <leafValues>
            4.0602791309356689e-01 5.2835988998413086e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1463 3.9771420415490866e-04</internalNodes>
          <leafValues>
            4.6741139888763428e-01 5.9007751941680908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1464 1.4868030557408929e-03</internalNodes>
          <leafValues>
            4.5191168785095215e-01 6.0820537805557251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1465 -8.8686749339103699e-02</internalNodes>
          <leafValues>
            2.8078991174697876e-01 5.1809918880462646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1466 -7.4296112870797515e-05</internalNodes>
          <leafValues>
            5.2955842018127441e-01 4.0876251459121704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1467 -1.4932939848222304e-05</internalNodes>
          <leafValues>
            5.4614001512527466e-01 4.5385429263114929e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1468 5.9162238612771034e-03</internalNodes>
          <leafValues>
            5.3291612863540649e-01 4.1921341419219971e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1469 1.1141640134155750e-03</internalNodes>
          <leafValues>
            4.5120179653167725e-01 5.7062172889709473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1470 8.9249362645205110e-05</internalNodes>
          <leafValues>
            4.5778059959411621e-01 5.8976382017135620e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1471 2.5319510605186224e-03</internalNodes>
          <leafValues>
            5.2996039390563965e-01 3.3576390147209167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1472 1.2426200322806835e-02</internalNodes>
          <leafValues>
            4.9590590596199036e-01 1.3466019928455353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1473 2.8335750102996826e-02</internalNodes>
          <leafValues>
            5.1170790195465088e-01 6.1043637106195092e-04</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1474 6.6165882162749767e-03</internalNodes>
          <leafValues>
            4.7363498806953430e-01 7.0116281509399414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1475 8.0468766391277313e-03</internalNodes>
          <leafValues>
            5.2164179086685181e-01 3.2828199863433838e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1476 -1.1193980462849140e-03</internalNodes>
          <leafValues>
            5.8098608255386353e-01 4.5637390017509460e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1477 1.3277590274810791e-02</internalNodes>
          <leafValues>
            5.3983622789382935e-01 4.1039010882377625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1478 4.8794739996083081e-04</internalNodes>
          <leafValues>
            4.2492860555648804e-01 5.4105907678604126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1479 1.1243170127272606e-02</internalNodes>
          <leafValues>
            5.2699637413024902e-01 3.4382158517837524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1480 -8.9896668214350939e-04</internalNodes>
          <leafValues>
            5.6330758333206177e-01 4.4566130638122559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1481 6.6677159629762173e-03</internalNodes>
          <leafValues>
            5.3128892183303833e-01 4.3626791238784790e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1482 2.8947299346327782e-02</internalNodes>
          <leafValues>
            4.7017949819564819e-01 6.5757977962493896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1483 -2.3400049656629562e-02</internalNodes>
          <leafValues>
            0. 5.1373988389968872e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1484 -8.9117050170898438e-02</internalNodes>
          <leafValues>
            2.3745279759168625e-02 4.9424308538436890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1485 -1.4054600149393082e-02</internalNodes>
          <leafValues>
            3.1273230910301208e-01 5.1175111532211304e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1486 8.1239398568868637e-03</internalNodes>
          <leafValues>
            5.0090491771697998e-01 2.5200259685516357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1487 -4.9964650534093380e-03</internalNodes>
          <leafValues>
            6.3871437311172485e-01 4.9278119206428528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1488 3.1253970228135586e-03</internalNodes>
          <leafValues>
            5.1368498802185059e-01 3.6804521083831787e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1489 6.7669642157852650e-03</internalNodes>
          <leafValues>
            5.5098438262939453e-01 4.3636319041252136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1490 -2.3711440153419971e-03</internalNodes>
          <leafValues>
            6.1623352766036987e-01 4.5869469642639160e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1491 -5.3522791713476181e-03</internalNodes>
          <leafValues>
            6.1854577064514160e-01 4.9204909801483154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1492 -1.5968859195709229e-02</internalNodes>
          <leafValues>
            1.3826179504394531e-01 4.9832528829574585e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1493 4.7676060348749161e-03</internalNodes>
          <leafValues>
            4.6880578994750977e-01 5.4900461435317993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1494 -2.4714691098779440e-03</internalNodes>
          <leafValues>
            2.3685149848461151e-01 5.0039529800415039e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1495 -7.1033788844943047e-04</internalNodes>
          <leafValues>
            5.8563941717147827e-01 4.7215330600738525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1496 -1.4117559790611267e-01</internalNodes>
          <leafValues>
            8.6900062859058380e-02 4.9615910649299622e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1497 1.0651809722185135e-01</internalNodes>
          <leafValues>
            5.1388370990753174e-01 1.7410050332546234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1498 -5.2744749933481216e-02</internalNodes>
          <leafValues>
            7.3536360263824463e-01 4.7728818655014038e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1499 -4.7431760467588902e-03</internalNodes>
          <leafValues>
            3.8844060897827148e-01 5.2927017211914062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1500 9.9676765967160463e-04</internalNodes>
          <leafValues>
            5.2234929800033569e-01 4.0034240484237671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1501 8.0284131690859795e-03</internalNodes>
          <leafValues>
            4.9591061472892761e-01 7.2129642963409424e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1502 8.6025858763605356e-04</internalNodes>
          <leafValues>
            4.4448840618133545e-01 5.5384761095046997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1503 9.3191501218825579e-04</internalNodes>
          <leafValues>
            5.3983712196350098e-01 4.1632440686225891e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1504 -2.5082060601562262e-03</internalNodes>
          <leafValues>
            5.8542650938034058e-01 4.5625001192092896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1505 -2.1378761157393456e-03</internalNodes>
          <leafValues>
            4.6080690622329712e-01 5.2802592515945435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1506 -2.1546049974858761e-03</internalNodes>
          <leafValues>
            3.7911269068717957e-01 5.2559971809387207e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1507 -7.6214009895920753e-03</internalNodes>
          <leafValues>
            5.9986090660095215e-01 4.9520739912986755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1508 2.2055360022932291e-03</internalNodes>
          <leafValues>
            4.4842061400413513e-01 5.5885308980941772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1509 1.2586950324475765e-03</internalNodes>
          <leafValues>
            5.4507470130920410e-01 4.4238409399986267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1510 -5.0926720723509789e-03</internalNodes>
          <leafValues>
            4.1182750463485718e-01 5.2630358934402466e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1511 -2.5095739401876926e-03</internalNodes>
          <leafValues>
            5.7879078388214111e-01 4.9984949827194214e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1512 -7.7327556908130646e-02</internalNodes>
          <leafValues>
            8.3978658914566040e-01 4.8111200332641602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1513 -4.1485819965600967e-02</internalNodes>
          <leafValues>
            2.4086110293865204e-01 5.1769930124282837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1514 1.0355669655837119e-04</internalNodes>
          <leafValues>
            4.3553608655929565e-01 5.4170542955398560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1515 1.3255809899419546e-03</internalNodes>
          <leafValues>
            5.4539710283279419e-01 4.8940950632095337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1516 -8.0598732456564903e-03</internalNodes>
          <leafValues>
            5.7710242271423340e-01 4.5779189467430115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1517 1.9058620557188988e-02</internalNodes>
          <leafValues>
            5.1698678731918335e-01 3.4004750847816467e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1518 -3.5057891160249710e-02</internalNodes>
          <leafValues>
            2.2032439708709717e-01 5.0005030632019043e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1519 5.7296059094369411e-03</internalNodes>
          <leafValues>
            5.0434082746505737e-01 6.5975707769393921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1520 -1.1648329906165600e-02</internalNodes>
          <leafValues>
            2.1862849593162537e-01 4.9966529011726379e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1521 1.4544479781761765e-03</internalNodes>
          <leafValues>
            5.0076818466186523e-01 5.5037277936935425e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1522 -2.5030909455381334e-04</internalNodes>
          <leafValues>
            4.1298410296440125e-01 5.2416700124740601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1523 -8.2907272735610604e-04</internalNodes>
          <leafValues>
            5.4128682613372803e-01 4.9744960665702820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1524 1.0862209601327777e-03</internalNodes>
          <leafValues>
            4.6055299043655396e-01 5.8792287111282349e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1525 2.0000500080641359e-04</internalNodes>
          <leafValues>
            5.2788549661636353e-01 4.7052091360092163e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1526 2.9212920926511288e-03</internalNodes>
          <leafValues>
            5.1296097040176392e-01 3.7555369734764099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1527 2.5387400761246681e-02</internalNodes>
          <leafValues>
            4.8226919770240784e-01 5.7907682657241821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1528 -3.1968469265848398e-03</internalNodes>
          <leafValues>
            5.2483952045440674e-01 3.9628401398658752e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>182</maxWeakCount>
      <stageThreshold>9.0253349304199219e+01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1529 5.8031738735735416e-03</internalNodes>
          <leafValues>
            3.4989839792251587e-01 5.9619832038879395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1530 -9.0003069490194321e-03</internalNodes>
          <leafValues>
            6.8166369199752808e-01 4.4785520434379578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1531 -1.1549659539014101e-03</internalNodes>
          <leafValues>
            5.5857062339782715e-01 3.5782510042190552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1532 -1.1069850297644734e-03</internalNodes>
          <leafValues>
            5.3650361299514771e-01 3.0504280328750610e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1533 1.0308309720130637e-04</internalNodes>
          <leafValues>
            3.6390951275825500e-01 5.3446358442306519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1534 -5.0984839908778667e-03</internalNodes>
          <leafValues>
            2.8591570258140564e-01 5.5042648315429688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1535 8.2572200335562229e-04</internalNodes>
          <leafValues>
            5.2365237474441528e-01 3.4760418534278870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1536 9.9783325567841530e-03</internalNodes>
          <leafValues>
            4.7503221035003662e-01 6.2196469306945801e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1537 -3.7402529269456863e-02</internalNodes>
          <leafValues>
            3.3433759212493896e-01 5.2780628204345703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1538 4.8548257909715176e-03</internalNodes>
          <leafValues>
            5.1921808719635010e-01 3.7004441022872925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1539 -1.8664470408111811e-03</internalNodes>
          <leafValues>
            2.9298439621925354e-01 5.0919449329376221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1540 1.6888890415430069e-02</internalNodes>
          <leafValues>
            3.6868458986282349e-01 5.4312258958816528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1541 -5.8372621424496174e-03</internalNodes>
          <leafValues>
            3.6321839690208435e-01 5.2213358879089355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1542 -1.4713739510625601e-03</internalNodes>
          <leafValues>
            5.8706837892532349e-01 4.7006508708000183e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1543 -1.1522950371727347e-03</internalNodes>
          <leafValues>
            3.1958949565887451e-01 5.1409542560577393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1544 -4.2560300789773464e-03</internalNodes>
          <leafValues>
            6.3018590211868286e-01 4.8149210214614868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1545 -6.7378291860222816e-03</internalNodes>
          <leafValues>
            1.9770480692386627e-01 5.0258082151412964e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1546 1.1382670141756535e-02</internalNodes>
          <leafValues>
            4.9541321396827698e-01 6.8670457601547241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1547 5.1794708706438541e-03</internalNodes>
          <leafValues>
            5.1644277572631836e-01 3.3506479859352112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1548 -1.1743789911270142e-01</internalNodes>
          <leafValues>
            2.3152460157871246e-01 5.2344137430191040e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1549 2.8703449293971062e-02</internalNodes>
          <leafValues>
            4.6642971038818359e-01 6.7225211858749390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1550 4.8231030814349651e-03</internalNodes>
          <leafValues>
            5.2208751440048218e-01 2.7235329151153564e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1551 2.6798530016094446e-03</internalNodes>
          <leafValues>
            5.0792771577835083e-01 2.9069489240646362e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1552 8.0504082143306732e-03</internalNodes>
          <leafValues>
            4.8859509825706482e-01 6.3950210809707642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1553 4.8054959625005722e-03</internalNodes>
          <leafValues>
            5.1972568035125732e-01 3.6566638946533203e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1554 -2.2420159075409174e-03</internalNodes>
          <leafValues>
            6.1534678936004639e-01 4.7637018561363220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1555 -1.3757710345089436e-02</internalNodes>
          <leafValues>
            2.6373448967933655e-01 5.0309032201766968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1556 -1.0338299721479416e-01</internalNodes>
          <leafValues>
            2.2875219583511353e-01 5.1824611425399780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1557 -9.4432085752487183e-03</internalNodes>
          <leafValues>
            6.9533038139343262e-01 4.6949490904808044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1558 8.0271181650459766e-04</internalNodes>
          <leafValues>
            5.4506552219390869e-01 4.2687839269638062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1559 -4.1945669800043106e-03</internalNodes>
          <leafValues>
            6.0913878679275513e-01 4.5716428756713867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1560 1.0942210443317890e-02</internalNodes>
          <leafValues>
            5.2410632371902466e-01 3.2845470309257507e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1561 -5.7841069065034389e-04</internalNodes>
          <leafValues>
            5.3879290819168091e-01 4.1793689131736755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1562 -2.0888620056211948e-03</internalNodes>
          <leafValues>
            4.2926910519599915e-01 5.3017157316207886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1563 3.2383969519287348e-03</internalNodes>
          <leafValues>
            3.7923479080200195e-01 5.2207440137863159e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1564 4.9075027927756310e-03</internalNodes>
          <leafValues>
            5.2372831106185913e-01 4.1267579793930054e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1565 -3.2277941703796387e-02</internalNodes>
          <leafValues>
            1.9476559758186340e-01 4.9945020675659180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1566 -8.9711230248212814e-03</internalNodes>
          <leafValues>
            6.0112851858139038e-01 4.9290320277214050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1567 1.5321089886128902e-02</internalNodes>
          <leafValues>
            5.0097537040710449e-01 2.0398220419883728e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1568 2.0855569746345282e-03</internalNodes>
          <leafValues>
            4.8621898889541626e-01 5.7216948270797729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1569 5.0615021027624607e-03</internalNodes>
          <leafValues>
            5.0002187490463257e-01 1.8018059432506561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1570 -3.7174751050770283e-03</internalNodes>
          <leafValues>
            5.5301171541213989e-01 4.8975929617881775e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1571 -1.2170500122010708e-02</internalNodes>
          <leafValues>
            4.1786059737205505e-01 5.3837239742279053e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1572 4.6248398721218109e-03</internalNodes>
          <leafValues>
            4.9971699714660645e-01 5.7613271474838257e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1573 -2.1040429419372231e-04</internalNodes>
          <leafValues>
            5.3318071365356445e-01 4.0976810455322266e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1574 -1.4641780406236649e-02</internalNodes>
          <leafValues>
            5.7559251785278320e-01 5.0517761707305908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1575 3.3199489116668701e-03</internalNodes>
          <leafValues>
            4.5769768953323364e-01 6.0318058729171753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1576 3.7236879579722881e-03</internalNodes>
          <leafValues>
            4.3803969025611877e-01 5.4158830642700195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1577 8.2951161311939359e-04</internalNodes>
          <leafValues>
            5.1630318164825439e-01 3.7022191286087036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1578 -1.1408490128815174e-02</internalNodes>
          <leafValues>
            6.0729467868804932e-01 4.8625651001930237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1579 -4.5320121571421623e-03</internalNodes>
          <leafValues>
            3.2924759387969971e-01 5.0889629125595093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1580 5.1276017911732197e-03</internalNodes>
          <leafValues>
            4.8297679424285889e-01 6.1227089166641235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1581 9.8583158105611801e-03</internalNodes>
          <leafValues>
            4.6606799960136414e-01 6.5561771392822266e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1582 3.6985918879508972e-02</internalNodes>
          <leafValues>
            5.2048492431640625e-01 1.6904720664024353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1583 4.6491161920130253e-03</internalNodes>
          <leafValues>
            5.1673221588134766e-01 3.7252250313758850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1584 -4.2664702050387859e-03</internalNodes>
          <leafValues>
            6.4064931869506836e-01 4.9873429536819458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1585 -4.7956590424291790e-04</internalNodes>
          <leafValues>
            5.8972930908203125e-01 4.4648739695549011e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1586 3.6827160511165857e-03</internalNodes>
          <leafValues>
            5.4415607452392578e-01 3.4726628661155701e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1587 -1.0059880092740059e-02</internalNodes>
          <leafValues>
            2.1431629359722137e-01 5.0048297643661499e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1588 -3.0361840617842972e-04</internalNodes>
          <leafValues>
            5.3864240646362305e-01 4.5903238654136658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1589 -1.4545479789376259e-03</internalNodes>
          <leafValues>
            5.7511842250823975e-01 4.4970950484275818e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1590 1.6515209572389722e-03</internalNodes>
          <leafValues>
            5.4219377040863037e-01 4.2385208606719971e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1591 -7.8468639403581619e-03</internalNodes>
          <leafValues>
            4.0779209136962891e-01 5.2581572532653809e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1592 -5.1259850151836872e-03</internalNodes>
          <leafValues>
            4.2292758822441101e-01 5.4794532060623169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1593 -3.6890961229801178e-02</internalNodes>
          <leafValues>
            6.5963757038116455e-01 4.6746781468391418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1594 2.4035639944486320e-04</internalNodes>
          <leafValues>
            4.2511358857154846e-01 5.5732029676437378e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1595 -1.5150169929256663e-05</internalNodes>
          <leafValues>
            5.2592468261718750e-01 4.0741148591041565e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1596 2.2108471021056175e-03</internalNodes>
          <leafValues>
            4.6717229485511780e-01 5.8863520622253418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1597 -1.1568620102480054e-03</internalNodes>
          <leafValues>
            5.7110661268234253e-01 4.4871619343757629e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1598 4.9996292218565941e-03</internalNodes>
          <leafValues>
            5.2641981840133667e-01 2.8983271121978760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1599 -1.4656189596280456e-03</internalNodes>
          <leafValues>
            3.8917380571365356e-01 5.1978719234466553e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1600 -1.1975039960816503e-03</internalNodes>
          <leafValues>
            5.7958728075027466e-01 4.9279558658599854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1601 -4.4954330660402775e-03</internalNodes>
          <leafValues>
            2.3776030540466309e-01 5.0125551223754883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1602 1.4997160178609192e-04</internalNodes>
          <leafValues>
            4.8766261339187622e-01 5.6176078319549561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1603 2.6391509454697371e-03</internalNodes>
          <leafValues>
            5.1680880784988403e-01 3.7655091285705566e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1604 -2.9368131072260439e-04</internalNodes>
          <leafValues>
            5.4466491937637329e-01 4.8746308684349060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1605 1.4211760135367513e-03</internalNodes>
          <leafValues>
            4.6878978610038757e-01 6.6913318634033203e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1606 7.9427637159824371e-02</internalNodes>
          <leafValues>
            5.1934438943862915e-01 2.7329459786415100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1607 7.9937502741813660e-02</internalNodes>
          <leafValues>
            4.9717310070991516e-01 1.7820839583873749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1608 1.1089259758591652e-02</internalNodes>
          <leafValues>
            5.1659947633743286e-01 3.2094758749008179e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1609 1.6560709627810866e-04</internalNodes>
          <leafValues>
            4.0584719181060791e-01 5.3072762489318848e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1610 -5.3354292176663876e-03</internalNodes>
          <leafValues>
            3.4450569748878479e-01 5.1581299304962158e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1611 1.1287260567769408e-03</internalNodes>
          <leafValues>
            4.5948630571365356e-01 6.0755330324172974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1612 -2.1969219669699669e-02</internalNodes>
          <leafValues>
            1.6804009675979614e-01 5.2285957336425781e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1613 -2.1775320055894554e-04</internalNodes>
          <leafValues>
            3.8615968823432922e-01 5.2156728506088257e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1614 2.0200149447191507e-04</internalNodes>
          <leafValues>
            5.5179792642593384e-01 4.3630391359329224e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1615 -2.1733149886131287e-02</internalNodes>
          <leafValues>
            7.9994601011276245e-01 4.7898510098457336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1616 -8.4399932529777288e-04</internalNodes>
          <leafValues>
            4.0859758853912354e-01 5.3747731447219849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1617 -4.3895249837078154e-04</internalNodes>
          <leafValues>
            5.4704052209854126e-01 4.3661430478096008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1618 1.5092400135472417e-03</internalNodes>
          <leafValues>
            4.9889969825744629e-01 5.8421492576599121e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1619 -3.5547839943319559e-03</internalNodes>
          <leafValues>
            6.7536902427673340e-01 4.7210058569908142e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1620 4.8191400128416717e-04</internalNodes>
          <leafValues>
            5.4158538579940796e-01 4.3571090698242188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1621 -6.0264398343861103e-03</internalNodes>
          <leafValues>
            2.2585099935531616e-01 4.9918809533119202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1622 -1.1668140068650246e-02</internalNodes>
          <leafValues>
            6.2565547227859497e-01 4.9274989962577820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1623 -2.8718370012938976e-03</internalNodes>
          <leafValues>
            3.9477849006652832e-01 5.2458018064498901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1624 1.7051169648766518e-02</internalNodes>
          <leafValues>
            4.7525110840797424e-01 5.7942241430282593e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1625 -1.3352080248296261e-02</internalNodes>
          <leafValues>
            6.0411047935485840e-01 4.5445358753204346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1626 -3.9301801007241011e-04</internalNodes>
          <leafValues>
            4.2582759261131287e-01 5.5449050664901733e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1627 3.0483349692076445e-03</internalNodes>
          <leafValues>
            5.2334201335906982e-01 3.7802729010581970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1628 -4.3579288758337498e-03</internalNodes>
          <leafValues>
            6.3718891143798828e-01 4.8386740684509277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1629 5.6661018170416355e-03</internalNodes>
          <leafValues>
            5.3747057914733887e-01 4.1636660695075989e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1630 6.0677339206449687e-05</internalNodes>
          <leafValues>
            4.6387958526611328e-01 5.3116250038146973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1631 3.6738160997629166e-02</internalNodes>
          <leafValues>
            4.6886560320854187e-01 6.4665240049362183e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1632 8.6528137326240540e-03</internalNodes>
          <leafValues>
            5.2043187618255615e-01 2.1886579692363739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1633 -1.5371359884738922e-01</internalNodes>
          <leafValues>
            1.6303719580173492e-01 4.9588400125503540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1634 -4.1560421232134104e-04</internalNodes>
          <leafValues>
            5.7744592428207397e-01 4.6964588761329651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1635 -1.2640169588848948e-03</internalNodes>
          <leafValues>
            3.9771759510040283e-01 5.2171981334686279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1636 -3.5473341122269630e-03</internalNodes>
          <leafValues>
            6.0465282201766968e-01 4.8083150386810303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1637 3.0019069527043030e-05</internalNodes>
          <leafValues>
            3.9967238903045654e-01 5.2282011508941650e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1638 1.3113019522279501e-03</internalNodes>
          <leafValues>
            4.7121581435203552e-01 5.7659977674484253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1639 -1.3374709524214268e-03</internalNodes>
          <leafValues>
            4.1095849871635437e-01 5.2531701326370239e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1640 2.0876709371805191e-02</internalNodes>
          <leafValues>
            5.2029937505722046e-01 1.7579819262027740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1641 -7.5497948564589024e-03</internalNodes>
          <leafValues>
            6.5666097402572632e-01 4.6949750185012817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1642 2.4188550189137459e-02</internalNodes>
          <leafValues>
            5.1286739110946655e-01 3.3702209591865540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1643 -2.9358828905969858e-03</internalNodes>
          <leafValues>
            6.5807867050170898e-01 4.6945410966873169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1644 5.7557929307222366e-02</internalNodes>
          <leafValues>
            5.1464450359344482e-01 2.7752599120140076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1645 -1.1343370424583554e-03</internalNodes>
          <leafValues>
            3.8366019725799561e-01 5.1926672458648682e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1646 1.6816999763250351e-02</internalNodes>
          <leafValues>
            5.0855928659439087e-01 6.1772608757019043e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1647 5.0535178743302822e-03</internalNodes>
          <leafValues>
            5.1387631893157959e-01 3.6847919225692749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1648 -4.5874710194766521e-03</internalNodes>
          <leafValues>
            5.9896552562713623e-01 4.8352020978927612e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1649 1.6882460331544280e-03</internalNodes>
          <leafValues>
            4.5094868540763855e-01 5.7230567932128906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1650 -1.6554000321775675e-03</internalNodes>
          <leafValues>
            3.4967708587646484e-01 5.2433192729949951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1651 -1.9373800605535507e-02</internalNodes>
          <leafValues>
            1.1205369979143143e-01 4.9687129259109497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1652 1.0374450124800205e-02</internalNodes>
          <leafValues>
            5.1481968164443970e-01 4.3952131271362305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1653 1.4973050565458834e-04</internalNodes>
          <leafValues>
            4.0849998593330383e-01 5.2698868513107300e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1654 -4.2981930077075958e-02</internalNodes>
          <leafValues>
            6.3941049575805664e-01 5.0185042619705200e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1655 8.3065936341881752e-03</internalNodes>
          <leafValues>
            4.7075539827346802e-01 6.6983532905578613e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1656 -4.1285790503025055e-03</internalNodes>
          <leafValues>
            4.5413690805435181e-01 5.3236472606658936e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1657 1.7399420030415058e-03</internalNodes>
          <leafValues>
            4.3339619040489197e-01 5.4398661851882935e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1658 1.1739750334527344e-04</internalNodes>
          <leafValues>
            4.5796871185302734e-01 5.5434262752532959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1659 1.8585780344437808e-04</internalNodes>
          <leafValues>
            4.3246439099311829e-01 5.4267549514770508e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1660 5.5587692186236382e-03</internalNodes>
          <leafValues>
            5.2572208642959595e-01 3.5506111383438110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1661 -7.9851560294628143e-03</internalNodes>
          <leafValues>
            6.0430181026458740e-01 4.6306359767913818e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1662 6.0594122624024749e-04</internalNodes>
          <leafValues>
            4.5982548594474792e-01 5.5331951379776001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1663 -2.2983040253166109e-04</internalNodes>
          <leafValues>
            4.1307520866394043e-01 5.3224611282348633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1664 4.3740210821852088e-04</internalNodes>
          <leafValues>
            4.0430399775505066e-01 5.4092890024185181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1665 2.9482020181603730e-04</internalNodes>
          <leafValues>
            4.4949638843536377e-01 5.6288522481918335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1666 1.0312659665942192e-02</internalNodes>
          <leafValues>
            5.1775109767913818e-01 2.7043169736862183e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1667 -7.7241109684109688e-03</internalNodes>
          <leafValues>
            1.9880190491676331e-01 4.9805539846420288e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1668 -4.6797208487987518e-03</internalNodes>
          <leafValues>
            6.6447502374649048e-01 5.0182962417602539e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1669 -5.0755459815263748e-03</internalNodes>
          <leafValues>
            3.8983049988746643e-01 5.1852691173553467e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1670 2.2479740437120199e-03</internalNodes>
          <leafValues>
            4.8018088936805725e-01 5.6603360176086426e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1671 8.3327008178457618e-04</internalNodes>
          <leafValues>
            5.2109199762344360e-01 3.9571881294250488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1672 -4.1279330849647522e-02</internalNodes>
          <leafValues>
            6.1545419692993164e-01 5.0070542097091675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1673 -5.0930189900100231e-04</internalNodes>
          <leafValues>
            3.9759421348571777e-01 5.2284038066864014e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1674 1.2568780221045017e-03</internalNodes>
          <leafValues>
            4.9791380763053894e-01 5.9391832351684570e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1675 8.0048497766256332e-03</internalNodes>
          <leafValues>
            4.9844971299171448e-01 1.6333660483360291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1676 -1.1879300000146031e-03</internalNodes>
          <leafValues>
            5.9049648046493530e-01 4.9426248669624329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1677 6.1948952497914433e-04</internalNodes>
          <leafValues>
            4.1995579004287720e-01 5.3287261724472046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1678 6.6829859279096127e-03</internalNodes>
          <leafValues>
            5.4186028242111206e-01 4.9058890342712402e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1679 -3.7062340416014194e-03</internalNodes>
          <leafValues>
            3.7259390950202942e-01 5.1380002498626709e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1680 -3.9739411324262619e-02</internalNodes>
          <leafValues>
            6.4789611101150513e-01 5.0503468513488770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1681 1.4085009461268783e-03</internalNodes>
          <leafValues>
            4.6823391318321228e-01 6.3778841495513916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1682 3.9322688826359808e-04</internalNodes>
          <leafValues>
            5.4585301876068115e-01 4.1504821181297302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1683 -1.8979819724336267e-03</internalNodes>
          <leafValues>
            3.6901599168777466e-01 5.1497042179107666e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1684 -1.3970440253615379e-02</internalNodes>
          <leafValues>
            6.0505628585815430e-01 4.8113578557968140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1685 -1.0100819915533066e-01</internalNodes>
          <leafValues>
            2.0170800387859344e-01 4.9923619627952576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1686 -1.7346920445561409e-02</internalNodes>
          <leafValues>
            5.7131487131118774e-01 4.8994860053062439e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1687 1.5619759506080300e-04</internalNodes>
          <leafValues>
            4.2153888940811157e-01 5.3926420211791992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1688 1.3438929617404938e-01</internalNodes>
          <leafValues>
            5.1361519098281860e-01 3.7676128745079041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1689 -2.4582240730524063e-02</internalNodes>
          <leafValues>
            7.0273578166961670e-01 4.7479069232940674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1690 -3.8553720805794001e-03</internalNodes>
          <leafValues>
            4.3174090981483459e-01 5.4277169704437256e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1691 -2.3165249731391668e-03</internalNodes>
          <leafValues>
            5.9426987171173096e-01 4.6186479926109314e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1692 -4.8518120311200619e-03</internalNodes>
          <leafValues>
            6.1915689706802368e-01 4.8848950862884521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1693 2.4699938949197531e-03</internalNodes>
          <leafValues>
            5.2566647529602051e-01 4.0171998739242554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1694 4.5496959239244461e-02</internalNodes>
          <leafValues>
            5.2378678321838379e-01 2.6857739686965942e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1695 -2.0319599658250809e-02</internalNodes>
          <leafValues>
            2.1304459869861603e-01 4.9797388911247253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1696 2.6994998916052282e-04</internalNodes>
          <leafValues>
            4.8140418529510498e-01 5.5431222915649414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1697 -1.8232699949294329e-03</internalNodes>
          <leafValues>
            6.4825797080993652e-01 4.7099891304969788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1698 -6.3015790656208992e-03</internalNodes>
          <leafValues>
            4.5819279551506042e-01 5.3062361478805542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1699 -2.4139499873854220e-04</internalNodes>
          <leafValues>
            5.2320867776870728e-01 4.0517631173133850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1700 -1.0330369696021080e-03</internalNodes>
          <leafValues>
            5.5562019348144531e-01 4.7891938686370850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1701 1.8041160365100950e-04</internalNodes>
          <leafValues>
            5.2294427156448364e-01 4.0118101239204407e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1702 -6.1407860368490219e-02</internalNodes>
          <leafValues>
            6.2986820936203003e-01 5.0107032060623169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1703 -6.9543913006782532e-02</internalNodes>
          <leafValues>
            7.2282809019088745e-01 4.7731840610504150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1704 -7.0542663335800171e-02</internalNodes>
          <leafValues>
            2.2695130109786987e-01 5.1825290918350220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1705 2.4423799477517605e-03</internalNodes>
          <leafValues>
            5.2370971441268921e-01 4.0981510281562805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1706 1.5494349645450711e-03</internalNodes>
          <leafValues>
            4.7737509012222290e-01 5.4680430889129639e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1707 -2.3914219811558723e-02</internalNodes>
          <leafValues>
            7.1469759941101074e-01 4.7838249802589417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1708 -1.2453690171241760e-02</internalNodes>
          <leafValues>
            2.6352968811988831e-01 5.2411228418350220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1709 -2.0760179904755205e-04</internalNodes>
          <leafValues>
            3.6237570643424988e-01 5.1136088371276855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1710 2.9781080229440704e-05</internalNodes>
          <leafValues>
            4.7059321403503418e-01 5.4328018426895142e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>211</maxWeakCount>
      <stageThreshold>1.0474919891357422e+02</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1711 1.1772749945521355e-02</internalNodes>
          <leafValues>
            3.8605189323425293e-01 6.4211672544479370e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1712 2.7037570253014565e-02</internalNodes>
          <leafValues>
            4.3856549263000488e-01 6.7540389299392700e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1713 -3.6419500247575343e-05</internalNodes>
          <leafValues>
            5.4871010780334473e-01 3.4233158826828003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1714 1.9995409529656172e-03</internalNodes>
          <leafValues>
            3.2305321097373962e-01 5.4003179073333740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1715 4.5278300531208515e-03</internalNodes>
          <leafValues>
            5.0916397571563721e-01 2.9350438714027405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1716 4.7890920541249216e-04</internalNodes>
          <leafValues>
            4.1781538724899292e-01 5.3440642356872559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1717 1.1720920447260141e-03</internalNodes>
          <leafValues>
            2.8991821408271790e-01 5.1320707798004150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1718 9.5305702416226268e-04</internalNodes>
          <leafValues>
            4.2801249027252197e-01 5.5608451366424561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1719 1.5099150004971307e-05</internalNodes>
          <leafValues>
            4.0448719263076782e-01 5.4047602415084839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1720 -6.0817901976406574e-04</internalNodes>
          <leafValues>
            4.2717689275741577e-01 5.5034661293029785e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1721 3.3224520739167929e-03</internalNodes>
          <leafValues>
            3.9627239108085632e-01 5.3697347640991211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1722 -1.1037490330636501e-03</internalNodes>
          <leafValues>
            4.7271779179573059e-01 5.2377498149871826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1723 -1.4350269921123981e-03</internalNodes>
          <leafValues>
            5.6030082702636719e-01 4.2235091328620911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1724 2.0767399109899998e-03</internalNodes>
          <leafValues>
            5.2259171009063721e-01 4.7327259182929993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1725 -1.6412809782195836e-04</internalNodes>
          <leafValues>
            3.9990758895874023e-01 5.4327398538589478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1726 8.8302437216043472e-03</internalNodes>
          <leafValues>
            4.6783858537673950e-01 6.0273271799087524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1727 -1.0552070103585720e-02</internalNodes>
          <leafValues>
            3.4939670562744141e-01 5.2139747142791748e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1728 -2.2731600329279900e-03</internalNodes>
          <leafValues>
            6.1858189105987549e-01 4.7490629553794861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1729 -8.4786332445219159e-04</internalNodes>
          <leafValues>
            5.2853411436080933e-01 3.8434821367263794e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1730 1.2081359745934606e-03</internalNodes>
          <leafValues>
            5.3606408834457397e-01 3.4473359584808350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1731 2.6512730401009321e-03</internalNodes>
          <leafValues>
            4.5582920312881470e-01 6.1939620971679688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1732 -1.1012479662895203e-03</internalNodes>
          <leafValues>
            3.6802300810813904e-01 5.3276282548904419e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1733 4.9561518244445324e-04</internalNodes>
          <leafValues>
            3.9605951309204102e-01 5.2749407291412354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1734 -4.3901771306991577e-02</internalNodes>
          <leafValues>
            7.0204448699951172e-01 4.9928390979766846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1735 3.4690350294113159e-02</internalNodes>
          <leafValues>
            5.0491642951965332e-01 2.7666029334068298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1736 -2.7442190330475569e-03</internalNodes>
          <leafValues>
            2.6726329326629639e-01 5.2749711275100708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1737 3.3316588960587978e-03</internalNodes>
          <leafValues>
            4.5794829726219177e-01 6.0011017322540283e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1738 -2.0044570788741112e-02</internalNodes>
          <leafValues>
            3.1715941429138184e-01 5.2357178926467896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1739 1.3492030557245016e-03</internalNodes>
          <leafValues>
            5.2653628587722778e-01 4.0343248844146729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1740 2.9702018946409225e-03</internalNodes>
          <leafValues>
            5.3324568271636963e-01 4.5719841122627258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1741 6.3039981760084629e-03</internalNodes>
          <leafValues>
            4.5933109521865845e-01 6.0346359014511108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1742 -1.2936590239405632e-02</internalNodes>
          <leafValues>
            4.4379639625549316e-01 5.3729712963104248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1743 4.0148729458451271e-03</internalNodes>
          <leafValues>
            4.6803238987922668e-01 6.4378339052200317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1744 -2.6401679497212172e-03</internalNodes>
          <leafValues>
            3.7096318602561951e-01 5.3143328428268433e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1745 1.3918439857661724e-02</internalNodes>
          <leafValues>
            4.7235551476478577e-01 7.1308088302612305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1746 -4.5087869511917233e-04</internalNodes>
          <leafValues>
            4.4923940300941467e-01 5.3704041242599487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1747 2.5384349282830954e-04</internalNodes>
          <leafValues>
            4.4068640470504761e-01 5.5144029855728149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1748 2.2710000630468130e-03</internalNodes>
          <leafValues>
            4.6824169158935547e-01 5.9679841995239258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1749 2.4120779708027840e-03</internalNodes>
          <leafValues>
            5.0793921947479248e-01 3.0185988545417786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1750 -3.6025670851813629e-05</internalNodes>
          <leafValues>
            5.6010371446609497e-01 4.4710969924926758e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1751 -7.4905529618263245e-03</internalNodes>
          <leafValues>
            2.2075350582599640e-01 4.9899441003799438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1752 -1.7513120546936989e-02</internalNodes>
          <leafValues>
            6.5312159061431885e-01 5.0176489353179932e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1753 1.4281630516052246e-01</internalNodes>
          <leafValues>
            4.9679630994796753e-01 1.4820620417594910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1754 5.5345268920063972e-03</internalNodes>
          <leafValues>
            4.8989468812942505e-01 5.9542238712310791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1755 -9.6323591424152255e-04</internalNodes>
          <leafValues>
            3.9271169900894165e-01 5.1960742473602295e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1756 -2.0370010752230883e-03</internalNodes>
          <leafValues>
            5.6133252382278442e-01 4.8848581314086914e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1757 1.6614829655736685e-03</internalNodes>
          <leafValues>
            4.4728800654411316e-01 5.5788809061050415e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1758 -3.1188090797513723e-03</internalNodes>
          <leafValues>
            3.8405328989028931e-01 5.3974777460098267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1759 -6.4000617712736130e-03</internalNodes>
          <leafValues>
            5.8439838886260986e-01 4.5332181453704834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1760 3.1319601112045348e-04</internalNodes>
          <leafValues>
            5.4392218589782715e-01 4.2347279191017151e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1761 -1.8222099170088768e-02</internalNodes>
          <leafValues>
            1.2884649634361267e-01 4.9584048986434937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1762 8.7969247251749039e-03</internalNodes>
          <leafValues>
            4.9512979388237000e-01 7.1534800529479980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1763 -4.2395070195198059e-03</internalNodes>
          <leafValues>
            3.9465999603271484e-01 5.1949369907379150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1764 9.7086271271109581e-03</internalNodes>
          <leafValues>
            4.8975038528442383e-01 6.0649001598358154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1765 -3.9934171363711357e-03</internalNodes>
          <leafValues>
            3.2454401254653931e-01 5.0608289241790771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1766 -1.6785059124231339e-02</internalNodes>
          <leafValues>
            1.5819530189037323e-01 5.2037787437438965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1767 1.8272090703248978e-02</internalNodes>
          <leafValues>
            4.6809351444244385e-01 6.6269791126251221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1768 5.6872838176786900e-03</internalNodes>
          <leafValues>
            5.2116978168487549e-01 3.5121849179267883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1769 -1.0739039862528443e-03</internalNodes>
          <leafValues>
            5.7683861255645752e-01 4.5298451185226440e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1770 -3.7093870341777802e-03</internalNodes>
          <leafValues>
            4.5077630877494812e-01 5.3135812282562256e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1771 -2.1110709349159151e-04</internalNodes>
          <leafValues>
            5.4608201980590820e-01 4.3333768844604492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1772 1.0670139454305172e-03</internalNodes>
          <leafValues>
            5.3718560934066772e-01 4.0783908963203430e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1773 3.5943021066486835e-03</internalNodes>
          <leafValues>
            4.4712871313095093e-01 5.6438362598419189e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1774 -5.1776031032204628e-03</internalNodes>
          <leafValues>
            4.4993931055068970e-01 5.2803301811218262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1775 -2.5414369883947074e-04</internalNodes>
          <leafValues>
            5.5161732435226440e-01 4.4077080488204956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1776 6.3522560521960258e-03</internalNodes>
          <leafValues>
            5.1941901445388794e-01 2.4652279913425446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1777 -4.4205080484971404e-04</internalNodes>
          <leafValues>
            3.8307058811187744e-01 5.1396822929382324e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1778 7.4488727841526270e-04</internalNodes>
          <leafValues>
            4.8910909891128540e-01 5.9747868776321411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1779 -3.5116379149258137e-03</internalNodes>
          <leafValues>
            7.4136817455291748e-01 4.7687649726867676e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1780 -1.2540910392999649e-02</internalNodes>
          <leafValues>
            3.6488190293312073e-01 5.2528268098831177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1781 9.4931852072477341e-03</internalNodes>
          <leafValues>
            5.1004928350448608e-01 3.6295869946479797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1782 1.2961150147020817e-02</internalNodes>
          <leafValues>
            5.2324420213699341e-01 4.3335610628128052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1783 4.7209449112415314e-03</internalNodes>
          <leafValues>
            4.6481490135192871e-01 6.3310527801513672e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1784 -2.3119079414755106e-03</internalNodes>
          <leafValues>
            5.9303098917007446e-01 4.5310580730438232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1785 -2.8262299019843340e-03</internalNodes>
          <leafValues>
            3.8704779744148254e-01 5.2571010589599609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1786 -1.4311339473351836e-03</internalNodes>
          <leafValues>
            5.5225032567977905e-01 4.5618548989295959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1787 1.9378310535103083e-03</internalNodes>
          <leafValues>
            4.5462208986282349e-01 5.7369667291641235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1788 2.6343559147790074e-04</internalNodes>
          <leafValues>
            5.3457391262054443e-01 4.5718750357627869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1789 7.8257522545754910e-04</internalNodes>
          <leafValues>
            3.9678159356117249e-01 5.2201879024505615e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1790 -1.9550440832972527e-02</internalNodes>
          <leafValues>
            2.8296428918838501e-01 5.2435082197189331e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1791 4.3914958951063454e-04</internalNodes>
          <leafValues>
            4.5900669693946838e-01 5.8990901708602905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1792 2.1452000364661217e-02</internalNodes>
          <leafValues>
            5.2314108610153198e-01 2.8553789854049683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1793 5.8973580598831177e-04</internalNodes>
          <leafValues>
            4.3972569704055786e-01 5.5064219236373901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1794 -2.6157610118389130e-02</internalNodes>
          <leafValues>
            3.1350791454315186e-01 5.1891750097274780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1795 -1.3959860429167747e-02</internalNodes>
          <leafValues>
            3.2132729887962341e-01 5.0407177209854126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1796 -6.3699018210172653e-03</internalNodes>
          <leafValues>
            6.3875448703765869e-01 4.8495069146156311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1797 -8.5613820701837540e-03</internalNodes>
          <leafValues>
            2.7591320872306824e-01 5.0320190191268921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1798 9.6622901037335396e-04</internalNodes>
          <leafValues>
            4.6856409311294556e-01 5.8348792791366577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1799 7.6550268568098545e-04</internalNodes>
          <leafValues>
            5.1752072572708130e-01 3.8964220881462097e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1800 -8.1833340227603912e-03</internalNodes>
          <leafValues>
            2.0691369473934174e-01 5.2081221342086792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1801 -9.3976939097046852e-03</internalNodes>
          <leafValues>
            6.1340910196304321e-01 4.6412229537963867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1802 4.8028980381786823e-03</internalNodes>
          <leafValues>
            5.4541081190109253e-01 4.3952199816703796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1803 -3.5680569708347321e-03</internalNodes>
          <leafValues>
            6.3444852828979492e-01 4.6810939908027649e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1804 4.0733120404183865e-03</internalNodes>
          <leafValues>
            5.2926832437515259e-01 4.0156200528144836e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1805 1.2568129459396005e-03</internalNodes>
          <leafValues>
            4.3929880857467651e-01 5.4528248310089111e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1806 -2.9065010603517294e-03</internalNodes>
          <leafValues>
            5.8988320827484131e-01 4.8633798956871033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1807 -2.4409340694546700e-03</internalNodes>
          <leafValues>
            4.0693649649620056e-01 5.2474218606948853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1808 2.4830700829625130e-02</internalNodes>
          <leafValues>
            5.1827257871627808e-01 3.6825248599052429e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1809 -4.8854008316993713e-02</internalNodes>
          <leafValues>
            1.3075779378414154e-01 4.9612811207771301e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1810 -1.6110379947349429e-03</internalNodes>
          <leafValues>
            6.4210057258605957e-01 4.8726621270179749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1811 -9.7009479999542236e-02</internalNodes>
          <leafValues>
            4.7769349068403244e-02 4.9509888887405396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1812 1.1209240183234215e-03</internalNodes>
          <leafValues>
            4.6162670850753784e-01 5.3547459840774536e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1813 -1.3064090162515640e-03</internalNodes>
          <leafValues>
            6.2618541717529297e-01 4.6388059854507446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1814 4.5771620352752507e-04</internalNodes>
          <leafValues>
            5.3844177722930908e-01 4.6466401219367981e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1815 -6.3149951165542006e-04</internalNodes>
          <leafValues>
            3.8040471076965332e-01 5.1302570104598999e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1816 1.4505970466416329e-04</internalNodes>
          <leafValues>
            4.5543101429939270e-01 5.6644618511199951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1817 -1.6474550589919090e-02</internalNodes>
          <leafValues>
            6.5969580411911011e-01 4.7158598899841309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1818 1.3369579799473286e-02</internalNodes>
          <leafValues>
            5.1954662799835205e-01 3.0359649658203125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1819 1.0271780047332868e-04</internalNodes>
          <leafValues>
            5.2291762828826904e-01 4.1070660948753357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1820 -5.5311559699475765e-03</internalNodes>
          <leafValues>
            6.3528877496719360e-01 4.9609071016311646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1821 -2.6187049224972725e-03</internalNodes>
          <leafValues>
            3.8245460391044617e-01 5.1409840583801270e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1822 5.0834268331527710e-03</internalNodes>
          <leafValues>
            4.9504399299621582e-01 6.2208187580108643e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1823 7.9818159341812134e-02</internalNodes>
          <leafValues>
            4.9523359537124634e-01 1.3224759697914124e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1824 -9.9226586520671844e-02</internalNodes>
          <leafValues>
            7.5427287817001343e-01 5.0084167718887329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1825 -6.5174017800018191e-04</internalNodes>
          <leafValues>
            3.6993029713630676e-01 5.1301211118698120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1826 -1.8996849656105042e-02</internalNodes>
          <leafValues>
            6.6891789436340332e-01 4.9212029576301575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1827 1.7346899956464767e-02</internalNodes>
          <leafValues>
            4.9833008646965027e-01 1.8591980636119843e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1828 5.5082101607695222e-04</internalNodes>
          <leafValues>
            4.5744240283966064e-01 5.5221217870712280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1829 2.0056050270795822e-03</internalNodes>
          <leafValues>
            5.1317447423934937e-01 3.8564699888229370e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1830 -7.7688191086053848e-03</internalNodes>
          <leafValues>
            4.3617001175880432e-01 5.4343092441558838e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1831 5.0878278911113739e-02</internalNodes>
          <leafValues>
            4.6827208995819092e-01 6.8406397104263306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1832 -2.2901780903339386e-03</internalNodes>
          <leafValues>
            4.3292450904846191e-01 5.3060990571975708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1833 -1.5715380141045898e-04</internalNodes>
          <leafValues>
            5.3700572252273560e-01 4.3781641125679016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1834 1.0519240051507950e-01</internalNodes>
          <leafValues>
            5.1372742652893066e-01 6.7361466586589813e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1835 2.7198919560760260e-03</internalNodes>
          <leafValues>
            4.1120609641075134e-01 5.2556651830673218e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1836 4.8337779939174652e-02</internalNodes>
          <leafValues>
            5.4046237468719482e-01 4.4389671087265015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1837 9.5703761326149106e-04</internalNodes>
          <leafValues>
            4.3559691309928894e-01 5.3995108604431152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1838 -2.5371259078383446e-02</internalNodes>
          <leafValues>
            5.9951752424240112e-01 5.0310248136520386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1839 5.2457951009273529e-02</internalNodes>
          <leafValues>
            4.9502879381179810e-01 1.3983510434627533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1840 -1.2365629896521568e-02</internalNodes>
          <leafValues>
            6.3972991704940796e-01 4.9641060829162598e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1841 -1.4589719474315643e-01</internalNodes>
          <leafValues>
            1.0016699880361557e-01 4.9463221430778503e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1842 -1.5908600762486458e-02</internalNodes>
          <leafValues>
            3.3123299479484558e-01 5.2083408832550049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1843 3.9486068999394774e-04</internalNodes>
          <leafValues>
            4.4063639640808105e-01 5.4261028766632080e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1844 -5.2454001270234585e-03</internalNodes>
          <leafValues>
            2.7995899319648743e-01 5.1899671554565430e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1845 -5.0421799533069134e-03</internalNodes>
          <leafValues>
            6.9875800609588623e-01 4.7521421313285828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1846 2.9812189750373363e-03</internalNodes>
          <leafValues>
            4.9832889437675476e-01 6.3074797391891479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1847 -7.2884308174252510e-03</internalNodes>
          <leafValues>
            2.9823330044746399e-01 5.0268697738647461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1848 1.5094350092113018e-03</internalNodes>
          <leafValues>
            5.3084421157836914e-01 3.8329708576202393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1849 -9.3340799212455750e-03</internalNodes>
          <leafValues>
            2.0379640161991119e-01 4.9698171019554138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1850 2.8667140752077103e-02</internalNodes>
          <leafValues>
            5.0256967544555664e-01 6.9280272722244263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1851 1.7019680142402649e-01</internalNodes>
          <leafValues>
            4.9600529670715332e-01 1.4764429628849030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1852 -3.2614478841423988e-03</internalNodes>
          <leafValues>
            5.6030637025833130e-01 4.8260560631752014e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1853 5.5769277969375253e-04</internalNodes>
          <leafValues>
            5.2055621147155762e-01 4.1296330094337463e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1854 3.6258339881896973e-01</internalNodes>
          <leafValues>
            5.2216529846191406e-01 3.7686121463775635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1855 -1.1615130119025707e-02</internalNodes>
          <leafValues>
            6.0226827859878540e-01 4.6374899148941040e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1856 -4.0795197710394859e-03</internalNodes>
          <leafValues>
            4.0704470872879028e-01 5.3374791145324707e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1857 5.7204300537705421e-04</internalNodes>
          <leafValues>
            4.6018350124359131e-01 5.9003931283950806e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1858 6.7543348995968699e-04</internalNodes>
          <leafValues>
            5.3982520103454590e-01 4.3454289436340332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1859 6.3295697327703238e-04</internalNodes>
          <leafValues>
            5.2015632390975952e-01 4.0513589978218079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1860 1.2435320531949401e-03</internalNodes>
          <leafValues>
            4.6423879265785217e-01 5.5474412441253662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1861 -4.7363857738673687e-03</internalNodes>
          <leafValues>
            6.1985671520233154e-01 4.6725520491600037e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1862 -6.4658462069928646e-03</internalNodes>
          <leafValues>
            6.8373328447341919e-01 5.0190007686614990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1863 3.5017321351915598e-04</internalNodes>
          <leafValues>
            4.3448030948638916e-01 5.3636229038238525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1864 1.5754920605104417e-04</internalNodes>
          <leafValues>
            4.7600790858268738e-01 5.7320207357406616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1865 9.9774366244673729e-03</internalNodes>
          <leafValues>
            5.0909858942031860e-01 3.6350399255752563e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1866 -4.1464529931545258e-04</internalNodes>
          <leafValues>
            5.5700647830963135e-01 4.5938020944595337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1867 -3.5888899583369493e-04</internalNodes>
          <leafValues>
            5.3568458557128906e-01 4.3391349911689758e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1868 4.0463250479660928e-04</internalNodes>
          <leafValues>
            4.4398030638694763e-01 5.4367768764495850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1869 -8.2184787606820464e-04</internalNodes>
          <leafValues>
            4.0422949194908142e-01 5.1762992143630981e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1870 5.9467419050633907e-03</internalNodes>
          <leafValues>
            4.9276518821716309e-01 5.6337797641754150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1871 -2.1753389388322830e-02</internalNodes>
          <leafValues>
            8.0062937736511230e-01 4.8008409142494202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1872 -1.4540379866957664e-02</internalNodes>
          <leafValues>
            3.9460548758506775e-01 5.1822227239608765e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1873 -4.0510769933462143e-02</internalNodes>
          <leafValues>
            2.1324990317225456e-02 4.9357929825782776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1874 -5.8458268176764250e-04</internalNodes>
          <leafValues>
            4.0127959847450256e-01 5.3140252828598022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1875 5.5151800625026226e-03</internalNodes>
          <leafValues>
            4.6424189209938049e-01 5.8962607383728027e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1876 -6.0626221820712090e-03</internalNodes>
          <leafValues>
            6.5021592378616333e-01 5.0164777040481567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1877 9.4535842537879944e-02</internalNodes>
          <leafValues>
            5.2647089958190918e-01 4.1268271207809448e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1878 4.7315051779150963e-03</internalNodes>
          <leafValues>
            4.8791998624801636e-01 5.8924478292465210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1879 -5.2571471314877272e-04</internalNodes>
          <leafValues>
            3.9172801375389099e-01 5.1894128322601318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1880 -2.5464049540460110e-03</internalNodes>
          <leafValues>
            5.8375990390777588e-01 4.9857059121131897e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1881 -2.6075689122080803e-02</internalNodes>
          <leafValues>
            1.2619839608669281e-01 4.9558219313621521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1882 -5.4779709316790104e-03</internalNodes>
          <leafValues>
            5.7225137948989868e-01 5.0102657079696655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1883 5.1337741315364838e-03</internalNodes>
          <leafValues>
            5.2732622623443604e-01 4.2263761162757874e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1884 4.7944980906322598e-04</internalNodes>
          <leafValues>
            4.4500669836997986e-01 5.8195871114730835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1885 -2.1114079281687737e-03</internalNodes>
          <leafValues>
            5.7576531171798706e-01 4.5117148756980896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1886 -1.3179990462958813e-02</internalNodes>
          <leafValues>
            1.8843810260295868e-01 5.1607340574264526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1887 -4.7968099825084209e-03</internalNodes>
          <leafValues>
            6.5897899866104126e-01 4.7361189126968384e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1888 6.7483168095350266e-03</internalNodes>
          <leafValues>
            5.2594298124313354e-01 3.3563950657844543e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1889 1.4623369788751006e-03</internalNodes>
          <leafValues>
            5.3552711009979248e-01 4.2640921473503113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1890 4.7645159065723419e-03</internalNodes>
          <leafValues>
            5.0344067811965942e-01 5.7868278026580811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1891 6.8066660314798355e-03</internalNodes>
          <leafValues>
            4.7566050291061401e-01 6.6778290271759033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1892 3.6608621012419462e-03</internalNodes>
          <leafValues>
            5.3696119785308838e-01 4.3115469813346863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1893 2.1449640393257141e-02</internalNodes>
          <leafValues>
            4.9686419963836670e-01 1.8888160586357117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1894 4.1678901761770248e-03</internalNodes>
          <leafValues>
            4.9307331442832947e-01 5.8153688907623291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1895 8.6467564105987549e-03</internalNodes>
          <leafValues>
            5.2052050828933716e-01 4.1325950622558594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1896 -3.6114078829996288e-04</internalNodes>
          <leafValues>
            5.4835551977157593e-01 4.8009279370307922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1897 1.0808729566633701e-03</internalNodes>
          <leafValues>
            4.6899020671844482e-01 6.0414212942123413e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1898 5.7719959877431393e-03</internalNodes>
          <leafValues>
            5.1711422204971313e-01 3.0532771348953247e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1899 1.5720770461484790e-03</internalNodes>
          <leafValues>
            5.2199780941009521e-01 4.1788038611412048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1900 -1.9307859474793077e-03</internalNodes>
          <leafValues>
            5.8603698015213013e-01 4.8129200935363770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1901 -7.8926272690296173e-03</internalNodes>
          <leafValues>
            1.7492769658565521e-01 4.9717339873313904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1902 -2.2224679123610258e-03</internalNodes>
          <leafValues>
            4.3425890803337097e-01 5.2128481864929199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1903 1.9011989934369922e-03</internalNodes>
          <leafValues>
            4.7651869058609009e-01 6.8920552730560303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1904 2.7576119173318148e-03</internalNodes>
          <leafValues>
            5.2621912956237793e-01 4.3374860286712646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1905 5.1787449046969414e-03</internalNodes>
          <leafValues>
            4.8040691018104553e-01 7.8437292575836182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1906 -9.0273341629654169e-04</internalNodes>
          <leafValues>
            4.1208469867706299e-01 5.3534239530563354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1907 5.1797959022223949e-03</internalNodes>
          <leafValues>
            4.7403728961944580e-01 6.4259600639343262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1908 -1.0114000178873539e-02</internalNodes>
          <leafValues>
            2.4687920510768890e-01 5.1750177145004272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1909 -1.8617060035467148e-02</internalNodes>
          <leafValues>
            5.7562941312789917e-01 4.6289789676666260e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1910 5.9225959703326225e-03</internalNodes>
          <leafValues>
            5.1696258783340454e-01 3.2142710685729980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1911 -6.2945079989731312e-03</internalNodes>
          <leafValues>
            3.8720148801803589e-01 5.1416367292404175e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1912 6.5353019163012505e-03</internalNodes>
          <leafValues>
            4.8530489206314087e-01 6.3104897737503052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1913 1.0878399480134249e-03</internalNodes>
          <leafValues>
            5.1173150539398193e-01 3.7232589721679688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1914 -2.2542240098118782e-02</internalNodes>
          <leafValues>
            5.6927400827407837e-01 4.8871129751205444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1915 -3.0065660830587149e-03</internalNodes>
          <leafValues>
            2.5560128688812256e-01 5.0039929151535034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1916 7.4741272255778313e-03</internalNodes>
          <leafValues>
            4.8108729720115662e-01 5.6759268045425415e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1917 2.6162320747971535e-02</internalNodes>
          <leafValues>
            4.9711948633193970e-01 1.7772370576858521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1918 9.4352738233283162e-04</internalNodes>
          <leafValues>
            4.9400109052658081e-01 5.4912507534027100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1919 3.3363241702318192e-02</internalNodes>
          <leafValues>
            5.0076121091842651e-01 2.7907240390777588e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1920 -1.5118650160729885e-02</internalNodes>
          <leafValues>
            7.0595788955688477e-01 4.9730318784713745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1921 9.8648946732282639e-04</internalNodes>
          <leafValues>
            5.1286202669143677e-01 3.7767618894577026e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>213</maxWeakCount>
      <stageThreshold>1.0576110076904297e+02</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1922 -9.5150798559188843e-02</internalNodes>
          <leafValues>
            6.4707571268081665e-01 4.0172868967056274e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1923 6.2702340073883533e-03</internalNodes>
          <leafValues>
            3.9998221397399902e-01 5.7464492321014404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1924 3.0018089455552399e-04</internalNodes>
          <leafValues>
            3.5587701201438904e-01 5.5388098955154419e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1925 1.1757409665733576e-03</internalNodes>
          <leafValues>
            4.2565348744392395e-01 5.3826177120208740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1926 4.4235268433112651e-05</internalNodes>
          <leafValues>
            3.6829081177711487e-01 5.5899268388748169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1927 -2.9936920327600092e-05</internalNodes>
          <leafValues>
            5.4524701833724976e-01 4.0203678607940674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1928 3.0073199886828661e-03</internalNodes>
          <leafValues>
            5.2390581369400024e-01 3.3178439736366272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1929 -1.0513889603316784e-02</internalNodes>
          <leafValues>
            4.3206891417503357e-01 5.3079837560653687e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1930 8.3476826548576355e-03</internalNodes>
          <leafValues>
            4.5046371221542358e-01 6.4532989263534546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1931 -3.1492270063608885e-03</internalNodes>
          <leafValues>
            4.3134251236915588e-01 5.3705251216888428e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1932 -1.4435649973165710e-05</internalNodes>
          <leafValues>
            5.3266030550003052e-01 3.8179719448089600e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1933 -4.2855090578086674e-04</internalNodes>
          <leafValues>
            4.3051639199256897e-01 5.3820097446441650e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1934 1.5062429883982986e-04</internalNodes>
          <leafValues>
            4.2359709739685059e-01 5.5449652671813965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1935 7.1559831500053406e-02</internalNodes>
          <leafValues>
            5.3030598163604736e-01 2.6788029074668884e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1936 8.4095180500298738e-04</internalNodes>
          <leafValues>
            3.5571089386940002e-01 5.2054339647293091e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1937 6.2986500561237335e-02</internalNodes>
          <leafValues>
            5.2253627777099609e-01 2.8613761067390442e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1938 -3.3798629883676767e-03</internalNodes>
          <leafValues>
            3.6241859197616577e-01 5.2016979455947876e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1939 -1.1810739670181647e-04</internalNodes>
          <leafValues>
            5.4744768142700195e-01 3.9598938822746277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1940 -5.4505601292476058e-04</internalNodes>
          <leafValues>
            3.7404221296310425e-01 5.2157157659530640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1941 -1.8454910023137927e-03</internalNodes>
          <leafValues>
            5.8930522203445435e-01 4.5844489336013794e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1942 -4.3832371011376381e-04</internalNodes>
          <leafValues>
            4.0845820307731628e-01 5.3853511810302734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1943 -2.4000830017030239e-03</internalNodes>
          <leafValues>
            3.7774550914764404e-01 5.2935802936553955e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1944 -9.8795741796493530e-02</internalNodes>
          <leafValues>
            2.9636120796203613e-01 5.0700891017913818e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1945 3.1798239797353745e-03</internalNodes>
          <leafValues>
            4.8776328563690186e-01 6.7264437675476074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1946 3.2406419632025063e-04</internalNodes>
          <leafValues>
            4.3669110536575317e-01 5.5611097812652588e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1947 -3.2547250390052795e-02</internalNodes>
          <leafValues>
            3.1281578540802002e-01 5.3086161613464355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1948 -7.7561130747199059e-03</internalNodes>
          <leafValues>
            6.5602248907089233e-01 4.6398720145225525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1949 1.6027249395847321e-02</internalNodes>
          <leafValues>
            5.1726800203323364e-01 3.1418979167938232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1950 7.1002350523485802e-06</internalNodes>
          <leafValues>
            4.0844461321830750e-01 5.3362947702407837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1951 7.3422808200120926e-03</internalNodes>
          <leafValues>
            4.9669221043586731e-01 6.6034650802612305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1952 -1.6970280557870865e-03</internalNodes>
          <leafValues>
            5.9082370996475220e-01 4.5001828670501709e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1953 2.4118260480463505e-03</internalNodes>
          <leafValues>
            5.3151607513427734e-01 3.5997208952903748e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1954 -5.5300937965512276e-03</internalNodes>
          <leafValues>
            2.3340409994125366e-01 4.9968141317367554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1955 -2.6478730142116547e-03</internalNodes>
          <leafValues>
            5.8809357881546021e-01 4.6847340464591980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1956 1.1295629665255547e-02</internalNodes>
          <leafValues>
            4.9837771058082581e-01 1.8845909833908081e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1957 -6.6952878842130303e-04</internalNodes>
          <leafValues>
            5.8721381425857544e-01 4.7990199923515320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1958 1.4410680159926414e-03</internalNodes>
          <leafValues>
            5.1311892271041870e-01 3.5010111331939697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1959 2.4637870956212282e-03</internalNodes>
          <leafValues>
            5.3393721580505371e-01 4.1176390647888184e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1960 3.3114518737420440e-04</internalNodes>
          <leafValues>
            4.3133831024169922e-01 5.3982460498809814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1961 -3.3557269722223282e-02</internalNodes>
          <leafValues>
            2.6753368973731995e-01 5.1791548728942871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1962 1.8539419397711754e-02</internalNodes>
          <leafValues>
            4.9738699197769165e-01 2.3171770572662354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1963 -2.9698139405809343e-04</internalNodes>
          <leafValues>
            5.5297082662582397e-01 4.6436640620231628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1964 -4.5577259152196348e-04</internalNodes>
          <leafValues>
            5.6295841932296753e-01 4.4691911339759827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1965 -1.0158980265259743e-02</internalNodes>
          <leafValues>
            6.7062127590179443e-01 4.9259188771247864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1966 -2.2413829356082715e-05</internalNodes>
          <leafValues>
            5.2394217252731323e-01 3.9129018783569336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1967 7.2034963523037732e-05</internalNodes>
          <leafValues>
            4.7994381189346313e-01 5.5017888545989990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1968 -6.9267209619283676e-03</internalNodes>
          <leafValues>
            6.9300097227096558e-01 4.6980848908424377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1969 -7.6997838914394379e-03</internalNodes>
          <leafValues>
            4.0996238589286804e-01 5.4808831214904785e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1970 -7.3130549862980843e-03</internalNodes>
          <leafValues>
            3.2834759354591370e-01 5.0578862428665161e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1971 1.9650589674711227e-03</internalNodes>
          <leafValues>
            4.9780470132827759e-01 6.3982498645782471e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1972 7.1647600270807743e-03</internalNodes>
          <leafValues>
            4.6611601114273071e-01 6.2221372127532959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1973 -2.4078639224171638e-02</internalNodes>
          <leafValues>
            2.3346449434757233e-01 5.2221620082855225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1974 -2.1027969196438789e-02</internalNodes>
          <leafValues>
            1.1836539953947067e-01 4.9382260441780090e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1975 3.6017020465806127e-04</internalNodes>
          <leafValues>
            5.3250199556350708e-01 4.1167110204696655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1976 -1.7219729721546173e-02</internalNodes>
          <leafValues>
            6.2787622213363647e-01 4.6642690896987915e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1977 -7.8672142699360847e-03</internalNodes>
          <leafValues>
            3.4034150838851929e-01 5.2497369050979614e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1978 -4.4777389848604798e-04</internalNodes>
          <leafValues>
            3.6104118824005127e-01 5.0862592458724976e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1979 5.5486010387539864e-03</internalNodes>
          <leafValues>
            4.8842659592628479e-01 6.2034982442855835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1980 -6.9461148232221603e-03</internalNodes>
          <leafValues>
            2.6259300112724304e-01 5.0110971927642822e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1981 1.3569870498031378e-04</internalNodes>
          <leafValues>
            4.3407949805259705e-01 5.6283122301101685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1982 -4.5880250632762909e-02</internalNodes>
          <leafValues>
            6.5079987049102783e-01 4.6962749958038330e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1983 -2.1582560613751411e-02</internalNodes>
          <leafValues>
            3.8265028595924377e-01 5.2876168489456177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1984 -2.0209539681673050e-02</internalNodes>
          <leafValues>
            3.2333680987358093e-01 5.0744771957397461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1985 5.8496710844337940e-03</internalNodes>
          <leafValues>
            5.1776039600372314e-01 4.4896709918975830e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1986 -5.7476379879517481e-05</internalNodes>
          <leafValues>
            4.0208509564399719e-01 5.2463638782501221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1987 -1.1513100471347570e-03</internalNodes>
          <leafValues>
            6.3150721788406372e-01 4.9051541090011597e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1988 1.9862831104546785e-03</internalNodes>
          <leafValues>
            4.7024598717689514e-01 6.4971512556076050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1989 -5.2719512023031712e-03</internalNodes>
          <leafValues>
            3.6503839492797852e-01 5.2276527881622314e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1990 1.2662699446082115e-03</internalNodes>
          <leafValues>
            5.1661008596420288e-01 3.8776180148124695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1991 -6.2919440679252148e-03</internalNodes>
          <leafValues>
            7.3758941888809204e-01 5.0238478183746338e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1992 6.7360111279413104e-04</internalNodes>
          <leafValues>
            4.4232261180877686e-01 5.4955857992172241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1993 -1.0523450328037143e-03</internalNodes>
          <leafValues>
            5.9763962030410767e-01 4.8595830798149109e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1994 -4.4216238893568516e-04</internalNodes>
          <leafValues>
            5.9559392929077148e-01 4.3989309668540955e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1995 1.1747940443456173e-03</internalNodes>
          <leafValues>
            5.3498882055282593e-01 4.6050581336021423e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1996 5.2457437850534916e-03</internalNodes>
          <leafValues>
            5.0491911172866821e-01 2.9415771365165710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1997 -2.4539720267057419e-02</internalNodes>
          <leafValues>
            2.5501778721809387e-01 5.2185869216918945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1998 7.3793041519820690e-04</internalNodes>
          <leafValues>
            4.4248610734939575e-01 5.4908162355422974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1999 1.4233799884095788e-03</internalNodes>
          <leafValues>
            5.3195142745971680e-01 4.0813559293746948e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2000 -2.4149110540747643e-03</internalNodes>
          <leafValues>
            4.0876591205596924e-01 5.2389502525329590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2001 -1.2165299849584699e-03</internalNodes>
          <leafValues>
            5.6745791435241699e-01 4.9080529808998108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2002 -1.2438809499144554e-03</internalNodes>
          <leafValues>
            4.1294258832931519e-01 5.2561181783676147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2003 6.1942739412188530e-03</internalNodes>
          <leafValues>
            5.0601941347122192e-01 7.3136532306671143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2004 -1.6607169527560472e-03</internalNodes>
          <leafValues>
            5.9796321392059326e-01 4.5963698625564575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2005 -2.7316259220242500e-02</internalNodes>
          <leafValues>
            4.1743651032447815e-01 5.3088420629501343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2006 -1.5845570014789701e-03</internalNodes>
          <leafValues>
            5.6158047914505005e-01 4.5194861292839050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2007 -1.5514739789068699e-03</internalNodes>
          <leafValues>
            4.0761870145797729e-01 5.3607851266860962e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2008 3.8446558755822480e-04</internalNodes>
          <leafValues>
            4.3472939729690552e-01 5.4304420948028564e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2009 -1.4672259800136089e-02</internalNodes>
          <leafValues>
            1.6593049466609955e-01 5.1460939645767212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2010 8.1608882173895836e-03</internalNodes>
          <leafValues>
            4.9618190526962280e-01 1.8847459554672241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2011 1.1121659772470593e-03</internalNodes>
          <leafValues>
            4.8682639002799988e-01 6.0938161611557007e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2012 -7.2603770531713963e-03</internalNodes>
          <leafValues>
            6.2843251228332520e-01 4.6903759241104126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2013 -2.4046430189628154e-04</internalNodes>
          <leafValues>
            5.5750000476837158e-01 4.0460440516471863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2014 -2.3348190006799996e-04</internalNodes>
          <leafValues>
            4.1157621145248413e-01 5.2528482675552368e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2015 5.5736480280756950e-03</internalNodes>
          <leafValues>
            4.7300729155540466e-01 5.6901007890701294e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2016 3.0623769387602806e-02</internalNodes>
          <leafValues>
            4.9718868732452393e-01 1.7400950193405151e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2017 9.2074798885732889e-04</internalNodes>
          <leafValues>
            5.3721177577972412e-01 4.3548721075057983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2018 -4.3550739064812660e-05</internalNodes>
          <leafValues>
            5.3668838739395142e-01 4.3473169207572937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2019 -6.6452710889279842e-03</internalNodes>
          <leafValues>
            3.4355181455612183e-01 5.1605331897735596e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2020 4.3221998959779739e-02</internalNodes>
          <leafValues>
            4.7667920589447021e-01 7.2936528921127319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2021 2.2331769578158855e-03</internalNodes>
          <leafValues>
            5.0293159484863281e-01 5.6331712007522583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2022 3.1829739455133677e-03</internalNodes>
          <leafValues>
            4.0160921216011047e-01 5.1921367645263672e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2023 -1.8027749320026487e-04</internalNodes>
          <leafValues>
            4.0883159637451172e-01 5.4179197549819946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2024 -5.2934689447283745e-03</internalNodes>
          <leafValues>
            4.0756770968437195e-01 5.2435618638992310e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2025 1.2750959722325206e-03</internalNodes>
          <leafValues>
            4.9132829904556274e-01 6.3870108127593994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2026 4.3385322205722332e-03</internalNodes>
          <leafValues>
            5.0316721200942993e-01 2.9473468661308289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2027 8.5250744596123695e-03</internalNodes>
          <leafValues>
            4.9497890472412109e-01 6.3088691234588623e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2028 -9.4266352243721485e-04</internalNodes>
          <leafValues>
            5.3283667564392090e-01 4.2856499552726746e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2029 1.3609660090878606e-03</internalNodes>
          <leafValues>
            4.9915251135826111e-01 5.9415012598037720e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2030 4.4782509212382138e-04</internalNodes>
          <leafValues>
            4.5735040307044983e-01 5.8544808626174927e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2031 1.3360050506889820e-03</internalNodes>
          <leafValues>
            4.6043589711189270e-01 5.8490520715713501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2032 -6.0967548051849008e-04</internalNodes>
          <leafValues>
            3.9693889021873474e-01 5.2294230461120605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2033 -2.3656780831515789e-03</internalNodes>
          <leafValues>
            5.8083200454711914e-01 4.8983570933341980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2034 1.0734340175986290e-03</internalNodes>
          <leafValues>
            4.3512108922004700e-01 5.4700392484664917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2035 2.1923359017819166e-03</internalNodes>
          <leafValues>
            5.3550601005554199e-01 3.8429039716720581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2036 5.4968618787825108e-03</internalNodes>
          <leafValues>
            5.0181388854980469e-01 2.8271919488906860e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2037 -7.5368821620941162e-02</internalNodes>
          <leafValues>
            1.2250760197639465e-01 5.1488268375396729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2038 2.5134470313787460e-02</internalNodes>
          <leafValues>
            4.7317668795585632e-01 7.0254462957382202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2039 -2.9358599931583740e-05</internalNodes>
          <leafValues>
            5.4305320978164673e-01 4.6560868620872498e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2040 -5.8355910005047917e-04</internalNodes>
          <leafValues>
            4.0310400724411011e-01 5.1901197433471680e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2041 -2.6639450807124376e-03</internalNodes>
          <leafValues>
            4.3081268668174744e-01 5.1617711782455444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2042 -1.3804089976474643e-03</internalNodes>
          <leafValues>
            6.2198299169540405e-01 4.6955159306526184e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2043 1.2313219485804439e-03</internalNodes>
          <leafValues>
            5.3793638944625854e-01 4.4258311390876770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2044 -1.4644179827882908e-05</internalNodes>
          <leafValues>
            5.2816402912139893e-01 4.2225030064582825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2045 -1.2818809598684311e-02</internalNodes>
          <leafValues>
            2.5820928812026978e-01 5.1799327135086060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2046 2.2852189838886261e-02</internalNodes>
          <leafValues>
            4.7786930203437805e-01 7.6092642545700073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2047 8.2305970136076212e-04</internalNodes>
          <leafValues>
            5.3409922122955322e-01 4.6717241406440735e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2048 1.2770120054483414e-02</internalNodes>
          <leafValues>
            4.9657610058784485e-01 1.4723660051822662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2049 -5.0051510334014893e-02</internalNodes>
          <leafValues>
            6.4149940013885498e-01 5.0165921449661255e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2050 1.5775270760059357e-02</internalNodes>
          <leafValues>
            4.5223200321197510e-01 5.6853622198104858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2051 -1.8501620739698410e-02</internalNodes>
          <leafValues>
            2.7647489309310913e-01 5.1379591226577759e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2052 2.4626250378787518e-03</internalNodes>
          <leafValues>
            5.1419419050216675e-01 3.7954080104827881e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2053 6.2916167080402374e-02</internalNodes>
          <leafValues>
            5.0606489181518555e-01 6.5804338455200195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2054 -2.1648500478477217e-05</internalNodes>
          <leafValues>
            5.1953881978988647e-01 4.0198868513107300e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2055 2.1180990152060986e-03</internalNodes>
          <leafValues>
            4.9623650312423706e-01 5.9544587135314941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2056 -1.6634890809655190e-02</internalNodes>
          <leafValues>
            3.7579330801963806e-01 5.1754468679428101e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2057 -2.8899470344185829e-03</internalNodes>
          <leafValues>
            6.6240137815475464e-01 5.0571787357330322e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2058 7.6783262193202972e-02</internalNodes>
          <leafValues>
            4.7957968711853027e-01 8.0477148294448853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2059 3.9170677773654461e-03</internalNodes>
          <leafValues>
            4.9378821253776550e-01 5.7199418544769287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2060 -7.2670601308345795e-02</internalNodes>
          <leafValues>
            5.3894560784101486e-02 4.9439039826393127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2061 5.4039502143859863e-01</internalNodes>
          <leafValues>
            5.1297742128372192e-01 1.1433389782905579e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2062 2.9510019812732935e-03</internalNodes>
          <leafValues>
            4.5283439755439758e-01 5.6985741853713989e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2063 3.4508369863033295e-03</internalNodes>
          <leafValues>
            5.3577268123626709e-01 4.2187309265136719e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2064 -4.2077939724549651e-04</internalNodes>
          <leafValues>
            5.9161728620529175e-01 4.6379259228706360e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2065 3.3051050268113613e-03</internalNodes>
          <leafValues>
            5.2733850479125977e-01 4.3820428848266602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2066 4.7735060798004270e-04</internalNodes>
          <leafValues>
            4.0465280413627625e-01 5.1818847656250000e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2067 -2.5928510352969170e-02</internalNodes>
          <leafValues>
            7.4522358179092407e-01 5.0893861055374146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2068 -2.9729790985584259e-03</internalNodes>
          <leafValues>
            3.2954359054565430e-01 5.0587952136993408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2069 5.8508329093456268e-03</internalNodes>
          <leafValues>
            4.8571440577507019e-01 5.7930248975753784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2070 -4.5967519283294678e-02</internalNodes>
          <leafValues>
            4.3127310276031494e-01 5.3806531429290771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2071 1.5585960447788239e-01</internalNodes>
          <leafValues>
            5.1961702108383179e-01 1.6847139596939087e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2072 1.5164829790592194e-02</internalNodes>
          <leafValues>
            4.7357571125030518e-01 6.7350268363952637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2073 -1.0604249546304345e-03</internalNodes>
          <leafValues>
            5.8229267597198486e-01 4.7757029533386230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2074 6.6476291976869106e-03</internalNodes>
          <leafValues>
            4.9991989135742188e-01 2.3195350170135498e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2075 -1.2231130152940750e-02</internalNodes>
          <leafValues>
            4.7508931159973145e-01 5.2629822492599487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2076 5.6528882123529911e-03</internalNodes>
          <leafValues>
            5.0697678327560425e-01 3.5618188977241516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2077 1.2977829901501536e-03</internalNodes>
          <leafValues>
            4.8756939172744751e-01 5.6190627813339233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2078 1.0781589895486832e-02</internalNodes>
          <leafValues>
            4.7507700324058533e-01 6.7823082208633423e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2079 2.8654779307544231e-03</internalNodes>
          <leafValues>
            5.3054618835449219e-01 4.2907360196113586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2080 2.8663428965955973e-03</internalNodes>
          <leafValues>
            4.5184791088104248e-01 5.5393511056900024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2081 -5.1983320154249668e-03</internalNodes>
          <leafValues>
            4.1491198539733887e-01 5.4341888427734375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2082 5.3739990107715130e-03</internalNodes>
          <leafValues>
            4.7178968787193298e-01 6.5076571702957153e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2083 -1.4641529880464077e-02</internalNodes>
          <leafValues>
            2.1721640229225159e-01 5.1617771387100220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2084 -1.5042580344015732e-05</internalNodes>
          <leafValues>
            5.3373837471008301e-01 4.2988368868827820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2085 -1.1875660129589960e-04</internalNodes>
          <leafValues>
            4.6045941114425659e-01 5.5824470520019531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2086 1.6995530575513840e-02</internalNodes>
          <leafValues>
            4.9458950757980347e-01 7.3880076408386230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2087 -3.5095941275358200e-02</internalNodes>
          <leafValues>
            7.0055091381072998e-01 4.9775910377502441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2088 2.4217350874096155e-03</internalNodes>
          <leafValues>
            4.4662651419639587e-01 5.4776942729949951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2089 -9.6340337768197060e-04</internalNodes>
          <leafValues>
            4.7140988707542419e-01 5.3133380413055420e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2090 1.6391130338888615e-04</internalNodes>
          <leafValues>
            4.3315461277961731e-01 5.3422421216964722e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2091 -2.1141460165381432e-02</internalNodes>
          <leafValues>
            2.6447001099586487e-01 5.2044987678527832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2092 8.7775202700868249e-04</internalNodes>
          <leafValues>
            5.2083498239517212e-01 4.1527429223060608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2093 -2.7943920344114304e-02</internalNodes>
          <leafValues>
            6.3441252708435059e-01 5.0188118219375610e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2094 6.7297378554940224e-03</internalNodes>
          <leafValues>
            5.0504380464553833e-01 3.5008639097213745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2095 2.3281039670109749e-02</internalNodes>
          <leafValues>
            4.9663180112838745e-01 6.9686770439147949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2096 -1.1644979938864708e-02</internalNodes>
          <leafValues>
            3.3002600073814392e-01 5.0496298074722290e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2097 1.5764309093356133e-02</internalNodes>
          <leafValues>
            4.9915981292724609e-01 7.3211538791656494e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2098 -1.3611479662358761e-03</internalNodes>
          <leafValues>
            3.9117351174354553e-01 5.1606708765029907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2099 -8.1522337859496474e-04</internalNodes>
          <leafValues>
            5.6289112567901611e-01 4.9497190117835999e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2100 -6.0066272271797061e-04</internalNodes>
          <leafValues>
            5.8535951375961304e-01 4.5505958795547485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2101 4.9715518252924085e-04</internalNodes>
          <leafValues>
            4.2714700102806091e-01 5.4435992240905762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2102 2.3475370835512877e-03</internalNodes>
          <leafValues>
            5.1431107521057129e-01 3.8876569271087646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2103 -8.9261569082736969e-03</internalNodes>
          <leafValues>
            6.0445022583007812e-01 4.9717208743095398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2104 -1.3919910416007042e-02</internalNodes>
          <leafValues>
            2.5831609964370728e-01 5.0003677606582642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2105 1.0209949687123299e-03</internalNodes>
          <leafValues>
            4.8573741316795349e-01 5.5603581666946411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2106 -2.7441629208624363e-03</internalNodes>
          <leafValues>
            5.9368848800659180e-01 4.6457770466804504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2107 -1.6200130805373192e-02</internalNodes>
          <leafValues>
            3.1630149483680725e-01 5.1934951543807983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2108 4.3331980705261230e-03</internalNodes>
          <leafValues>
            5.0612241029739380e-01 3.4588789939880371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2109 5.8497930876910686e-04</internalNodes>
          <leafValues>
            4.7790178656578064e-01 5.8701777458190918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2110 -2.2466450463980436e-03</internalNodes>
          <leafValues>
            4.2978510260581970e-01 5.3747731447219849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2111 2.3146099410951138e-03</internalNodes>
          <leafValues>
            5.4386717081069946e-01 4.6409699320793152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2112 8.7679121643304825e-03</internalNodes>
          <leafValues>
            4.7268930077552795e-01 6.7717897891998291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2113 -2.2448020172305405e-04</internalNodes>
          <leafValues>
            4.2291730642318726e-01 5.4280489683151245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2114 -7.4336021207273006e-03</internalNodes>
          <leafValues>
            6.0988807678222656e-01 4.6836739778518677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2115 -2.3189240600913763e-03</internalNodes>
          <leafValues>
            5.6894367933273315e-01 4.4242420792579651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2116 -2.1042178850620985e-03</internalNodes>
          <leafValues>
            3.7622210383415222e-01 5.1870870590209961e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2117 4.6034841216169298e-04</internalNodes>
          <leafValues>
            4.6994051337242126e-01 5.7712072134017944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2118 1.0547629790380597e-03</internalNodes>
          <leafValues>
            4.4652169942855835e-01 5.6017017364501953e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2119 8.7148818420246243e-04</internalNodes>
          <leafValues>
            5.4498052597045898e-01 3.9147090911865234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2120 3.3364820410497487e-04</internalNodes>
          <leafValues>
            4.5640090107917786e-01 5.6457388401031494e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2121 -1.4853250468149781e-03</internalNodes>
          <leafValues>
            5.7473778724670410e-01 4.6927788853645325e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2122 3.0251620337367058e-03</internalNodes>
          <leafValues>
            5.1661968231201172e-01 3.7628141045570374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2123 5.0280741415917873e-03</internalNodes>
          <leafValues>
            5.0021117925643921e-01 6.1515271663665771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2124 -5.8164511574432254e-04</internalNodes>
          <leafValues>
            5.3945982456207275e-01 4.3907511234283447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2125 4.5141529291868210e-02</internalNodes>
          <leafValues>
            5.1883268356323242e-01 2.0630359649658203e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2126 -1.0795620037242770e-03</internalNodes>
          <leafValues>
            3.9046850800514221e-01 5.1379072666168213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2127 1.5995999274309725e-04</internalNodes>
          <leafValues>
            4.8953229188919067e-01 5.4275041818618774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2128 -1.9359270110726357e-02</internalNodes>
          <leafValues>
            6.9752287864685059e-01 4.7735071182250977e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2129 2.0725509524345398e-01</internalNodes>
          <leafValues>
            5.2336359024047852e-01 3.0349919199943542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2130 -4.1953290929086506e-04</internalNodes>
          <leafValues>
            5.4193967580795288e-01 4.4601860642433167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2131 2.2582069505006075e-03</internalNodes>
          <leafValues>
            4.8157641291618347e-01 6.0274088382720947e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2132 -6.7811207845807076e-03</internalNodes>
          <leafValues>
            3.9802789688110352e-01 5.1833057403564453e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2133 1.1154309846460819e-02</internalNodes>
          <leafValues>
            5.4312318563461304e-01 4.1887599229812622e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2134 4.3162431567907333e-02</internalNodes>
          <leafValues>
            4.7382280230522156e-01 6.5229612588882446e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          3 7 14 4 -1.</_>
        <_>
          3 9 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 18 4 -1.</_>
        <_>
          7 2 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 15 9 -1.</_>
        <_>
          1 10 15 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 6 -1.</_>
        <_>
          5 9 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 3 -1.</_>
        <_>
          9 5 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 9 -1.</_>
        <_>
          4 3 12 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 10 8 -1.</_>
        <_>
          6 13 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 14 8 -1.</_>
        <_>
          3 10 14 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 6 10 -1.</_>
        <_>
          14 1 3 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 5 12 -1.</_>
        <_>
          7 12 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 18 3 -1.</_>
        <_>
          7 1 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 17 2 -1.</_>
        <_>
          1 9 17 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 6 4 2 -1.</_>
        <_>
          16 7 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 2 2 -1.</_>
        <_>
          5 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 6 12 -1.</_>
        <_>
          14 2 3 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 4 12 -1.</_>
        <_>
          4 0 2 6 2.</_>
        <_>
          6 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 18 8 -1.</_>
        <_>
          8 11 6 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 10 2 -1.</_>
        <_>
          5 8 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 5 3 -1.</_>
        <_>
          15 12 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 10 9 -1.</_>
        <_>
          5 6 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 2 14 -1.</_>
        <_>
          9 11 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 4 12 -1.</_>
        <_>
          3 9 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 5 -1.</_>
        <_>
          8 5 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 10 8 -1.</_>
        <_>
          5 10 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 9 -1.</_>
        <_>
          8 3 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 1 8 -1.</_>
        <_>
          9 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 20 6 -1.</_>
        <_>
          0 9 20 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 17 -1.</_>
        <_>
          9 0 2 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 4 -1.</_>
        <_>
          11 0 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 6 4 -1.</_>
        <_>
          7 1 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 6 16 -1.</_>
        <_>
          14 1 2 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 18 8 -1.</_>
        <_>
          0 5 9 4 2.</_>
        <_>
          9 9 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 10 4 -1.</_>
        <_>
          13 15 5 2 2.</_>
        <_>
          8 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 4 8 -1.</_>
        <_>
          3 1 2 4 2.</_>
        <_>
          5 5 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 14 10 -1.</_>
        <_>
          10 6 7 5 2.</_>
        <_>
          3 11 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 6 16 -1.</_>
        <_>
          4 1 2 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 20 2 -1.</_>
        <_>
          0 19 20 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 3 -1.</_>
        <_>
          8 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 9 6 -1.</_>
        <_>
          0 14 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 4 -1.</_>
        <_>
          5 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 2 16 -1.</_>
        <_>
          9 11 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 13 8 -1.</_>
        <_>
          3 10 13 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 8 2 -1.</_>
        <_>
          12 3 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 12 -1.</_>
        <_>
          8 12 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 8 6 -1.</_>
        <_>
          15 3 4 3 2.</_>
        <_>
          11 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 19 -1.</_>
        <_>
          9 1 2 19 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 4 -1.</_>
        <_>
          11 0 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 9 3 -1.</_>
        <_>
          6 1 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 10 4 -1.</_>
        <_>
          13 15 5 2 2.</_>
        <_>
          8 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 6 10 -1.</_>
        <_>
          3 3 3 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 15 15 -1.</_>
        <_>
          3 9 15 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 8 6 -1.</_>
        <_>
          6 7 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 12 10 -1.</_>
        <_>
          10 4 6 5 2.</_>
        <_>
          4 9 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 4 4 -1.</_>
        <_>
          8 4 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 1 2 -1.</_>
        <_>
          15 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 2 2 -1.</_>
        <_>
          3 12 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 1 3 -1.</_>
        <_>
          16 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 6 4 -1.</_>
        <_>
          3 15 3 2 2.</_>
        <_>
          6 17 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 8 2 -1.</_>
        <_>
          6 8 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 1 3 -1.</_>
        <_>
          3 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 12 2 -1.</_>
        <_>
          6 1 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 6 2 -1.</_>
        <_>
          7 16 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 4 6 -1.</_>
        <_>
          0 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 12 2 -1.</_>
        <_>
          8 12 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 1 9 -1.</_>
        <_>
          6 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 3 2 -1.</_>
        <_>
          11 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 2 -1.</_>
        <_>
          9 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 4 -1.</_>
        <_>
          9 6 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 3 2 -1.</_>
        <_>
          8 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 3 3 -1.</_>
        <_>
          11 17 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 3 2 -1.</_>
        <_>
          8 13 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 6 2 -1.</_>
        <_>
          11 3 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 14 4 -1.</_>
        <_>
          3 13 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 18 4 -1.</_>
        <_>
          10 10 9 2 2.</_>
        <_>
          1 12 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 3 -1.</_>
        <_>
          0 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 6 6 -1.</_>
        <_>
          11 1 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 6 -1.</_>
        <_>
          9 7 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 9 -1.</_>
        <_>
          1 3 18 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 2 6 -1.</_>
        <_>
          12 13 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 19 8 -1.</_>
        <_>
          0 9 19 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 9 -1.</_>
        <_>
          9 0 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 6 1 -1.</_>
        <_>
          7 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 6 1 -1.</_>
        <_>
          13 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 4 6 -1.</_>
        <_>
          5 13 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 6 1 -1.</_>
        <_>
          13 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 12 6 -1.</_>
        <_>
          4 6 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 2 6 -1.</_>
        <_>
          15 14 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 2 2 -1.</_>
        <_>
          10 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 3 1 -1.</_>
        <_>
          10 3 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 4 14 -1.</_>
        <_>
          3 1 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 4 4 -1.</_>
        <_>
          11 0 2 2 2.</_>
        <_>
          9 2 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 1 14 -1.</_>
        <_>
          7 12 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 0 1 4 -1.</_>
        <_>
          19 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 4 -1.</_>
        <_>
          8 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 18 3 2 -1.</_>
        <_>
          10 18 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 3 2 -1.</_>
        <_>
          9 18 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 6 -1.</_>
        <_>
          4 7 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 2 6 -1.</_>
        <_>
          3 14 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 2 12 -1.</_>
        <_>
          10 12 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 18 3 2 -1.</_>
        <_>
          8 18 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 2 -1.</_>
        <_>
          11 0 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 9 3 -1.</_>
        <_>
          5 12 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 2 -1.</_>
        <_>
          11 0 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 18 5 -1.</_>
        <_>
          7 1 6 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 4 4 -1.</_>
        <_>
          10 0 2 2 2.</_>
        <_>
          8 2 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 1 3 -1.</_>
        <_>
          3 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 5 3 -1.</_>
        <_>
          8 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 10 12 -1.</_>
        <_>
          5 4 5 6 2.</_>
        <_>
          10 10 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 9 12 -1.</_>
        <_>
          9 10 9 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 12 14 -1.</_>
        <_>
          2 2 6 7 2.</_>
        <_>
          8 9 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 12 2 -1.</_>
        <_>
          8 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 6 4 -1.</_>
        <_>
          7 6 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 11 8 -1.</_>
        <_>
          4 9 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 16 4 -1.</_>
        <_>
          3 12 16 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 16 2 -1.</_>
        <_>
          0 1 16 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 2 -1.</_>
        <_>
          9 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 6 10 -1.</_>
        <_>
          3 2 3 5 2.</_>
        <_>
          6 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 8 15 -1.</_>
        <_>
          10 10 8 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 8 6 -1.</_>
        <_>
          3 14 4 3 2.</_>
        <_>
          7 17 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 2 -1.</_>
        <_>
          14 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 7 6 -1.</_>
        <_>
          1 13 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 4 3 -1.</_>
        <_>
          15 4 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 14 6 -1.</_>
        <_>
          2 9 7 3 2.</_>
        <_>
          9 12 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 10 4 -1.</_>
        <_>
          5 9 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 8 8 -1.</_>
        <_>
          6 9 4 4 2.</_>
        <_>
          10 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 3 2 -1.</_>
        <_>
          14 2 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 4 2 -1.</_>
        <_>
          3 4 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 8 -1.</_>
        <_>
          11 14 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 5 3 -1.</_>
        <_>
          0 1 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 18 8 -1.</_>
        <_>
          11 5 9 4 2.</_>
        <_>
          2 9 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 1 6 -1.</_>
        <_>
          6 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 1 1 3 -1.</_>
        <_>
          19 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 6 -1.</_>
        <_>
          9 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 1 1 3 -1.</_>
        <_>
          19 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 2 3 -1.</_>
        <_>
          3 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 8 12 -1.</_>
        <_>
          12 4 4 6 2.</_>
        <_>
          8 10 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 3 -1.</_>
        <_>
          7 2 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 9 10 -1.</_>
        <_>
          6 6 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 6 12 -1.</_>
        <_>
          2 4 2 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 2 3 -1.</_>
        <_>
          15 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 5 3 -1.</_>
        <_>
          7 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 3 3 -1.</_>
        <_>
          15 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 8 3 -1.</_>
        <_>
          6 15 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 3 3 -1.</_>
        <_>
          15 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 3 3 -1.</_>
        <_>
          2 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 12 12 -1.</_>
        <_>
          10 7 6 6 2.</_>
        <_>
          4 13 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 6 -1.</_>
        <_>
          10 7 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 5 2 -1.</_>
        <_>
          8 10 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 4 -1.</_>
        <_>
          9 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 8 -1.</_>
        <_>
          9 10 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 3 6 -1.</_>
        <_>
          8 7 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 3 -1.</_>
        <_>
          12 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 6 1 -1.</_>
        <_>
          7 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 10 3 -1.</_>
        <_>
          5 7 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 6 9 -1.</_>
        <_>
          7 6 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 9 1 -1.</_>
        <_>
          9 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 16 8 -1.</_>
        <_>
          2 12 16 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 2 6 -1.</_>
        <_>
          14 9 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 6 15 -1.</_>
        <_>
          1 10 6 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 6 9 -1.</_>
        <_>
          10 3 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 7 14 -1.</_>
        <_>
          6 13 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 6 -1.</_>
        <_>
          13 9 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 15 4 -1.</_>
        <_>
          6 8 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 3 10 -1.</_>
        <_>
          11 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 4 6 -1.</_>
        <_>
          3 9 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 6 10 -1.</_>
        <_>
          15 3 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 8 10 -1.</_>
        <_>
          5 7 4 5 2.</_>
        <_>
          9 12 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 12 12 -1.</_>
        <_>
          10 4 6 6 2.</_>
        <_>
          4 10 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 6 9 -1.</_>
        <_>
          3 4 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 2 5 -1.</_>
        <_>
          11 3 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 2 5 -1.</_>
        <_>
          8 3 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 2 3 -1.</_>
        <_>
          10 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 6 2 -1.</_>
        <_>
          8 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 12 6 -1.</_>
        <_>
          4 14 12 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 5 9 -1.</_>
        <_>
          11 14 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 2 -1.</_>
        <_>
          6 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 5 -1.</_>
        <_>
          12 0 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 7 -1.</_>
        <_>
          8 5 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 1 9 -1.</_>
        <_>
          13 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 4 8 -1.</_>
        <_>
          3 2 2 4 2.</_>
        <_>
          5 6 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 4 6 -1.</_>
        <_>
          13 14 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 4 6 -1.</_>
        <_>
          3 14 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 3 4 -1.</_>
        <_>
          13 13 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 4 3 -1.</_>
        <_>
          4 5 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 11 8 -1.</_>
        <_>
          7 9 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 3 4 -1.</_>
        <_>
          8 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 6 1 -1.</_>
        <_>
          11 1 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 3 3 -1.</_>
        <_>
          5 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 20 6 -1.</_>
        <_>
          10 9 10 3 2.</_>
        <_>
          0 12 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 5 -1.</_>
        <_>
          9 6 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 1 3 -1.</_>
        <_>
          11 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 4 2 -1.</_>
        <_>
          4 3 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 4 3 -1.</_>
        <_>
          12 7 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 4 -1.</_>
        <_>
          7 0 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 8 -1.</_>
        <_>
          10 7 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 2 -1.</_>
        <_>
          10 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 14 4 -1.</_>
        <_>
          13 7 7 2 2.</_>
        <_>
          6 9 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 3 6 -1.</_>
        <_>
          0 7 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 3 4 -1.</_>
        <_>
          13 13 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 3 4 -1.</_>
        <_>
          4 13 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 12 8 -1.</_>
        <_>
          11 9 6 4 2.</_>
        <_>
          5 13 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 1 3 -1.</_>
        <_>
          9 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 2 4 -1.</_>
        <_>
          10 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 1 -1.</_>
        <_>
          9 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 6 6 -1.</_>
        <_>
          15 3 3 3 2.</_>
        <_>
          12 6 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 10 6 -1.</_>
        <_>
          0 6 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 8 14 -1.</_>
        <_>
          12 3 4 7 2.</_>
        <_>
          8 10 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 7 15 -1.</_>
        <_>
          4 9 7 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 6 8 -1.</_>
        <_>
          15 2 3 4 2.</_>
        <_>
          12 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 6 8 -1.</_>
        <_>
          2 2 3 4 2.</_>
        <_>
          5 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 18 7 -1.</_>
        <_>
          8 13 6 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 8 14 -1.</_>
        <_>
          4 3 4 7 2.</_>
        <_>
          8 10 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 2 6 -1.</_>
        <_>
          18 3 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 3 -1.</_>
        <_>
          9 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 2 6 -1.</_>
        <_>
          18 3 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 2 6 -1.</_>
        <_>
          0 3 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 18 6 -1.</_>
        <_>
          1 7 18 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 6 7 -1.</_>
        <_>
          3 2 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 6 14 -1.</_>
        <_>
          7 10 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 13 10 -1.</_>
        <_>
          3 12 13 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 2 2 -1.</_>
        <_>
          11 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 16 4 -1.</_>
        <_>
          2 11 8 2 2.</_>
        <_>
          10 13 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 6 4 -1.</_>
        <_>
          16 7 3 2 2.</_>
        <_>
          13 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 9 -1.</_>
        <_>
          6 13 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 1 6 -1.</_>
        <_>
          14 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 4 1 -1.</_>
        <_>
          7 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 15 5 -1.</_>
        <_>
          8 8 5 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 5 4 -1.</_>
        <_>
          1 8 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 17 6 -1.</_>
        <_>
          3 3 17 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 8 2 -1.</_>
        <_>
          10 7 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 2 -1.</_>
        <_>
          10 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 2 -1.</_>
        <_>
          9 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 4 2 -1.</_>
        <_>
          8 10 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 3 -1.</_>
        <_>
          8 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 4 -1.</_>
        <_>
          9 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 3 -1.</_>
        <_>
          8 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 12 6 -1.</_>
        <_>
          10 7 6 3 2.</_>
        <_>
          4 10 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 3 -1.</_>
        <_>
          9 8 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 8 -1.</_>
        <_>
          8 4 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 3 6 -1.</_>
        <_>
          11 0 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 4 8 -1.</_>
        <_>
          8 3 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 6 13 -1.</_>
        <_>
          14 3 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 3 6 -1.</_>
        <_>
          8 16 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 6 13 -1.</_>
        <_>
          14 3 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 10 4 -1.</_>
        <_>
          0 7 5 2 2.</_>
        <_>
          5 9 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 6 13 -1.</_>
        <_>
          14 3 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 6 13 -1.</_>
        <_>
          3 3 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 4 1 -1.</_>
        <_>
          9 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 2 1 -1.</_>
        <_>
          9 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 4 4 -1.</_>
        <_>
          12 16 2 2 2.</_>
        <_>
          10 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 3 -1.</_>
        <_>
          10 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 2 -1.</_>
        <_>
          8 5 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 5 -1.</_>
        <_>
          9 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 8 6 -1.</_>
        <_>
          6 6 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 12 -1.</_>
        <_>
          9 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 6 8 -1.</_>
        <_>
          4 10 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 8 5 -1.</_>
        <_>
          12 2 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 18 3 -1.</_>
        <_>
          0 9 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 8 -1.</_>
        <_>
          8 16 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 8 5 -1.</_>
        <_>
          4 2 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 3 4 -1.</_>
        <_>
          13 13 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 1 -1.</_>
        <_>
          7 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 1 -1.</_>
        <_>
          12 3 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 5 3 -1.</_>
        <_>
          7 14 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 7 6 -1.</_>
        <_>
          11 14 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 7 6 -1.</_>
        <_>
          2 14 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 2 6 -1.</_>
        <_>
          12 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 3 3 -1.</_>
        <_>
          8 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 5 -1.</_>
        <_>
          12 0 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 4 9 -1.</_>
        <_>
          8 1 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 1 -1.</_>
        <_>
          12 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 3 4 -1.</_>
        <_>
          8 10 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 2 -1.</_>
        <_>
          8 13 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 18 4 2 -1.</_>
        <_>
          5 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 18 6 -1.</_>
        <_>
          2 3 18 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 3 2 -1.</_>
        <_>
          7 0 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 6 2 -1.</_>
        <_>
          16 8 3 1 2.</_>
        <_>
          13 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 6 -1.</_>
        <_>
          6 13 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 20 4 -1.</_>
        <_>
          10 13 10 2 2.</_>
        <_>
          0 15 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 5 -1.</_>
        <_>
          9 7 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 2 2 -1.</_>
        <_>
          11 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 2 -1.</_>
        <_>
          1 8 3 1 2.</_>
        <_>
          4 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 20 2 -1.</_>
        <_>
          10 2 10 1 2.</_>
        <_>
          0 3 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 5 3 -1.</_>
        <_>
          7 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 6 -1.</_>
        <_>
          10 13 3 3 2.</_>
        <_>
          7 16 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 3 -1.</_>
        <_>
          9 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 1 6 -1.</_>
        <_>
          16 13 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 1 6 -1.</_>
        <_>
          3 13 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 14 12 -1.</_>
        <_>
          11 4 7 6 2.</_>
        <_>
          4 10 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 3 -1.</_>
        <_>
          13 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 8 3 -1.</_>
        <_>
          6 7 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 3 -1.</_>
        <_>
          13 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 4 10 -1.</_>
        <_>
          3 1 2 5 2.</_>
        <_>
          5 6 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 10 2 -1.</_>
        <_>
          5 7 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 3 -1.</_>
        <_>
          9 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 2 3 -1.</_>
        <_>
          15 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 3 4 -1.</_>
        <_>
          8 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 1 12 -1.</_>
        <_>
          13 10 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 12 -1.</_>
        <_>
          4 5 6 6 2.</_>
        <_>
          10 11 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 7 3 -1.</_>
        <_>
          7 15 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 2 3 -1.</_>
        <_>
          3 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 14 2 -1.</_>
        <_>
          10 2 7 1 2.</_>
        <_>
          3 3 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 3 10 -1.</_>
        <_>
          1 1 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 5 -1.</_>
        <_>
          11 0 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 2 -1.</_>
        <_>
          8 7 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 10 -1.</_>
        <_>
          7 6 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 18 3 -1.</_>
        <_>
          7 1 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 3 6 -1.</_>
        <_>
          16 5 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 7 6 -1.</_>
        <_>
          6 6 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 12 2 -1.</_>
        <_>
          8 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 17 10 -1.</_>
        <_>
          0 9 17 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 15 16 -1.</_>
        <_>
          3 12 15 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 6 4 -1.</_>
        <_>
          7 17 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 4 9 -1.</_>
        <_>
          15 2 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 3 2 -1.</_>
        <_>
          2 4 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 7 9 -1.</_>
        <_>
          13 9 7 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 3 -1.</_>
        <_>
          8 12 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 20 6 -1.</_>
        <_>
          10 2 10 3 2.</_>
        <_>
          0 5 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 6 10 -1.</_>
        <_>
          3 2 3 5 2.</_>
        <_>
          6 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 3 4 -1.</_>
        <_>
          13 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 3 4 -1.</_>
        <_>
          4 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 3 -1.</_>
        <_>
          9 5 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 8 -1.</_>
        <_>
          7 10 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 20 6 -1.</_>
        <_>
          0 14 20 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 4 6 -1.</_>
        <_>
          4 13 2 3 2.</_>
        <_>
          6 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 12 -1.</_>
        <_>
          10 0 4 6 2.</_>
        <_>
          6 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 15 2 -1.</_>
        <_>
          2 1 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 3 -1.</_>
        <_>
          9 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 1 2 -1.</_>
        <_>
          3 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 3 -1.</_>
        <_>
          9 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 3 1 -1.</_>
        <_>
          8 3 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 7 3 6 -1.</_>
        <_>
          17 9 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 3 2 -1.</_>
        <_>
          8 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 5 3 -1.</_>
        <_>
          11 5 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 5 3 -1.</_>
        <_>
          4 5 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 3 1 2 -1.</_>
        <_>
          19 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 4 3 -1.</_>
        <_>
          5 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 7 3 6 -1.</_>
        <_>
          17 9 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 3 6 -1.</_>
        <_>
          0 9 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 6 9 -1.</_>
        <_>
          14 5 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 5 6 -1.</_>
        <_>
          0 6 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 2 -1.</_>
        <_>
          12 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 6 2 -1.</_>
        <_>
          6 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 4 6 -1.</_>
        <_>
          8 3 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 3 6 -1.</_>
        <_>
          0 4 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 8 3 -1.</_>
        <_>
          6 7 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 5 9 -1.</_>
        <_>
          0 4 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 15 -1.</_>
        <_>
          16 0 2 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 3 2 -1.</_>
        <_>
          1 11 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 1 10 -1.</_>
        <_>
          14 9 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 4 12 -1.</_>
        <_>
          2 1 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 4 2 -1.</_>
        <_>
          11 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 4 2 -1.</_>
        <_>
          7 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 15 5 -1.</_>
        <_>
          8 8 5 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 10 -1.</_>
        <_>
          3 0 3 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 2 -1.</_>
        <_>
          12 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 3 8 -1.</_>
        <_>
          8 16 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 5 3 -1.</_>
        <_>
          8 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 3 -1.</_>
        <_>
          7 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 2 -1.</_>
        <_>
          12 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 14 4 -1.</_>
        <_>
          3 15 7 2 2.</_>
        <_>
          10 17 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 16 4 -1.</_>
        <_>
          10 2 8 2 2.</_>
        <_>
          2 4 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 6 12 -1.</_>
        <_>
          3 8 3 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 10 2 -1.</_>
        <_>
          5 7 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 5 -1.</_>
        <_>
          10 7 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 6 4 -1.</_>
        <_>
          16 7 3 2 2.</_>
        <_>
          13 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 8 2 -1.</_>
        <_>
          0 14 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 6 4 -1.</_>
        <_>
          16 7 3 2 2.</_>
        <_>
          13 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 4 -1.</_>
        <_>
          1 7 3 2 2.</_>
        <_>
          4 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 1 12 -1.</_>
        <_>
          12 12 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 6 -1.</_>
        <_>
          10 5 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 2 3 -1.</_>
        <_>
          14 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 2 3 -1.</_>
        <_>
          4 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 3 -1.</_>
        <_>
          8 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 2 4 -1.</_>
        <_>
          5 2 1 2 2.</_>
        <_>
          6 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 11 3 -1.</_>
        <_>
          5 6 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 4 12 -1.</_>
        <_>
          7 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 8 5 -1.</_>
        <_>
          12 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 1 12 -1.</_>
        <_>
          7 12 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 6 3 -1.</_>
        <_>
          4 2 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 10 -1.</_>
        <_>
          12 5 3 5 2.</_>
        <_>
          9 10 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 8 12 -1.</_>
        <_>
          5 5 4 6 2.</_>
        <_>
          9 11 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 20 6 -1.</_>
        <_>
          0 9 20 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 2 2 -1.</_>
        <_>
          4 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 18 12 2 -1.</_>
        <_>
          8 18 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 4 16 -1.</_>
        <_>
          7 12 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 7 8 -1.</_>
        <_>
          7 10 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 3 1 -1.</_>
        <_>
          7 3 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 2 4 -1.</_>
        <_>
          11 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 4 8 -1.</_>
        <_>
          3 9 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 12 -1.</_>
        <_>
          7 7 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 6 2 -1.</_>
        <_>
          6 6 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 4 4 6 -1.</_>
        <_>
          16 6 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 5 2 -1.</_>
        <_>
          3 4 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 3 -1.</_>
        <_>
          9 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 4 2 -1.</_>
        <_>
          2 17 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 6 -1.</_>
        <_>
          10 13 3 3 2.</_>
        <_>
          7 16 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 3 4 -1.</_>
        <_>
          8 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 3 -1.</_>
        <_>
          8 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 4 6 -1.</_>
        <_>
          0 6 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 12 3 -1.</_>
        <_>
          9 6 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 14 -1.</_>
        <_>
          9 6 2 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 3 -1.</_>
        <_>
          10 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 4 -1.</_>
        <_>
          6 14 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 7 6 -1.</_>
        <_>
          10 14 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 15 2 -1.</_>
        <_>
          1 1 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 6 -1.</_>
        <_>
          14 0 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 3 1 -1.</_>
        <_>
          6 3 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 6 -1.</_>
        <_>
          14 0 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 20 10 -1.</_>
        <_>
          0 8 20 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 6 -1.</_>
        <_>
          14 0 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 6 -1.</_>
        <_>
          3 0 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 15 1 2 -1.</_>
        <_>
          19 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 4 8 -1.</_>
        <_>
          2 2 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 18 4 -1.</_>
        <_>
          11 1 9 2 2.</_>
        <_>
          2 3 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 1 2 -1.</_>
        <_>
          8 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 10 6 -1.</_>
        <_>
          10 2 5 3 2.</_>
        <_>
          5 5 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 4 -1.</_>
        <_>
          10 7 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 3 -1.</_>
        <_>
          10 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 8 -1.</_>
        <_>
          8 5 4 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 15 4 3 -1.</_>
        <_>
          15 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 3 1 -1.</_>
        <_>
          9 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 4 3 -1.</_>
        <_>
          9 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 4 3 -1.</_>
        <_>
          7 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 15 1 2 -1.</_>
        <_>
          19 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 8 4 -1.</_>
        <_>
          0 17 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 6 4 -1.</_>
        <_>
          11 3 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 14 6 -1.</_>
        <_>
          3 16 14 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 6 6 -1.</_>
        <_>
          6 6 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 10 6 -1.</_>
        <_>
          5 14 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 3 4 -1.</_>
        <_>
          4 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 2 2 -1.</_>
        <_>
          13 9 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 6 4 -1.</_>
        <_>
          7 3 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 3 -1.</_>
        <_>
          10 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 2 3 -1.</_>
        <_>
          2 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 3 12 -1.</_>
        <_>
          9 12 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 4 6 -1.</_>
        <_>
          3 14 2 3 2.</_>
        <_>
          5 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 15 2 2 -1.</_>
        <_>
          16 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 2 2 -1.</_>
        <_>
          2 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 3 -1.</_>
        <_>
          8 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 20 1 -1.</_>
        <_>
          10 7 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 8 3 -1.</_>
        <_>
          7 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 8 2 -1.</_>
        <_>
          9 7 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 5 -1.</_>
        <_>
          10 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 5 -1.</_>
        <_>
          9 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 5 -1.</_>
        <_>
          12 1 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 3 6 -1.</_>
        <_>
          7 2 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 14 6 5 -1.</_>
        <_>
          14 14 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 2 -1.</_>
        <_>
          9 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 1 3 -1.</_>
        <_>
          10 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 2 2 -1.</_>
        <_>
          6 6 1 1 2.</_>
        <_>
          7 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 18 4 -1.</_>
        <_>
          11 11 9 2 2.</_>
        <_>
          2 13 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 2 2 -1.</_>
        <_>
          6 6 1 1 2.</_>
        <_>
          7 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 20 2 -1.</_>
        <_>
          0 16 20 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 2 3 -1.</_>
        <_>
          4 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 3 -1.</_>
        <_>
          8 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 3 -1.</_>
        <_>
          9 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 10 4 -1.</_>
        <_>
          5 6 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 6 4 -1.</_>
        <_>
          12 7 3 2 2.</_>
        <_>
          9 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 3 6 -1.</_>
        <_>
          4 9 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 4 4 -1.</_>
        <_>
          13 15 2 2 2.</_>
        <_>
          11 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 4 2 -1.</_>
        <_>
          7 9 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 4 3 -1.</_>
        <_>
          13 1 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 4 4 -1.</_>
        <_>
          5 15 2 2 2.</_>
        <_>
          7 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 4 7 -1.</_>
        <_>
          9 5 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 8 3 -1.</_>
        <_>
          9 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 2 -1.</_>
        <_>
          9 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 5 3 -1.</_>
        <_>
          7 16 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 4 3 -1.</_>
        <_>
          11 10 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 8 10 -1.</_>
        <_>
          6 14 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 2 -1.</_>
        <_>
          10 11 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 6 2 -1.</_>
        <_>
          7 11 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 8 1 -1.</_>
        <_>
          11 3 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 3 2 -1.</_>
        <_>
          7 3 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 6 5 -1.</_>
        <_>
          14 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 12 -1.</_>
        <_>
          7 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 3 -1.</_>
        <_>
          8 12 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 2 3 -1.</_>
        <_>
          5 1 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 3 2 6 -1.</_>
        <_>
          18 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 2 6 -1.</_>
        <_>
          0 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 3 -1.</_>
        <_>
          9 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 4 3 -1.</_>
        <_>
          7 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 2 6 -1.</_>
        <_>
          18 2 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 6 -1.</_>
        <_>
          0 2 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 6 3 -1.</_>
        <_>
          8 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 2 4 -1.</_>
        <_>
          8 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 4 6 -1.</_>
        <_>
          8 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 2 2 -1.</_>
        <_>
          7 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 14 4 -1.</_>
        <_>
          10 14 7 2 2.</_>
        <_>
          3 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 6 2 -1.</_>
        <_>
          6 15 3 1 2.</_>
        <_>
          9 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 15 6 2 -1.</_>
        <_>
          14 16 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 12 8 -1.</_>
        <_>
          2 16 12 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 7 2 -1.</_>
        <_>
          7 8 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 18 2 -1.</_>
        <_>
          0 3 18 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 5 -1.</_>
        <_>
          9 6 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 3 8 -1.</_>
        <_>
          8 5 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 3 4 -1.</_>
        <_>
          10 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 3 2 -1.</_>
        <_>
          4 14 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 3 -1.</_>
        <_>
          11 4 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 6 3 -1.</_>
        <_>
          7 4 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 11 5 2 -1.</_>
        <_>
          14 12 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 6 9 -1.</_>
        <_>
          3 2 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 6 13 -1.</_>
        <_>
          14 6 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 14 8 -1.</_>
        <_>
          3 6 7 4 2.</_>
        <_>
          10 10 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 11 -1.</_>
        <_>
          16 0 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 12 12 -1.</_>
        <_>
          3 4 6 6 2.</_>
        <_>
          9 10 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 5 3 -1.</_>
        <_>
          11 5 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 4 2 -1.</_>
        <_>
          4 12 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 2 2 -1.</_>
        <_>
          10 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 2 -1.</_>
        <_>
          9 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 3 2 -1.</_>
        <_>
          10 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 3 -1.</_>
        <_>
          5 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 3 3 -1.</_>
        <_>
          11 0 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 6 2 -1.</_>
        <_>
          5 6 3 1 2.</_>
        <_>
          8 7 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 16 4 3 -1.</_>
        <_>
          12 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 3 2 -1.</_>
        <_>
          3 13 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 2 -1.</_>
        <_>
          9 13 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 16 4 -1.</_>
        <_>
          1 11 8 2 2.</_>
        <_>
          9 13 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 3 -1.</_>
        <_>
          12 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 5 3 -1.</_>
        <_>
          4 5 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 16 4 3 -1.</_>
        <_>
          12 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 2 2 -1.</_>
        <_>
          9 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 4 2 -1.</_>
        <_>
          8 10 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 3 -1.</_>
        <_>
          8 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 6 3 -1.</_>
        <_>
          2 13 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 14 3 2 -1.</_>
        <_>
          16 15 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 18 2 -1.</_>
        <_>
          7 18 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 14 3 2 -1.</_>
        <_>
          16 15 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 3 2 -1.</_>
        <_>
          1 15 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 3 -1.</_>
        <_>
          7 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 8 3 -1.</_>
        <_>
          5 15 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 4 14 -1.</_>
        <_>
          10 6 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 4 14 -1.</_>
        <_>
          8 6 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 3 -1.</_>
        <_>
          13 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 6 1 -1.</_>
        <_>
          9 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 3 -1.</_>
        <_>
          9 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 3 3 -1.</_>
        <_>
          8 0 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 16 18 -1.</_>
        <_>
          4 9 16 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 16 14 -1.</_>
        <_>
          1 8 16 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 15 4 -1.</_>
        <_>
          8 9 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 7 3 -1.</_>
        <_>
          6 13 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 15 2 3 -1.</_>
        <_>
          14 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 16 14 -1.</_>
        <_>
          2 3 8 7 2.</_>
        <_>
          10 10 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 4 18 -1.</_>
        <_>
          18 2 2 9 2.</_>
        <_>
          16 11 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 2 3 -1.</_>
        <_>
          4 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 4 18 -1.</_>
        <_>
          18 2 2 9 2.</_>
        <_>
          16 11 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 8 3 -1.</_>
        <_>
          1 2 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 3 -1.</_>
        <_>
          8 12 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 5 9 -1.</_>
        <_>
          5 14 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 11 -1.</_>
        <_>
          16 0 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 1 -1.</_>
        <_>
          9 0 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 3 7 -1.</_>
        <_>
          17 3 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 3 7 -1.</_>
        <_>
          2 3 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 6 12 -1.</_>
        <_>
          7 12 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 4 11 -1.</_>
        <_>
          2 0 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 20 -1.</_>
        <_>
          14 0 3 20 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 1 2 -1.</_>
        <_>
          0 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 10 8 -1.</_>
        <_>
          10 5 5 4 2.</_>
        <_>
          5 9 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 12 4 -1.</_>
        <_>
          4 7 6 2 2.</_>
        <_>
          10 9 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 6 4 -1.</_>
        <_>
          5 1 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 6 4 -1.</_>
        <_>
          12 7 3 2 2.</_>
        <_>
          9 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 6 -1.</_>
        <_>
          5 9 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 6 4 -1.</_>
        <_>
          12 16 3 2 2.</_>
        <_>
          9 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 2 12 -1.</_>
        <_>
          9 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 18 -1.</_>
        <_>
          9 1 2 18 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 12 2 -1.</_>
        <_>
          8 12 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 6 2 -1.</_>
        <_>
          8 9 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 3 6 -1.</_>
        <_>
          9 0 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 18 3 2 -1.</_>
        <_>
          11 19 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 17 4 -1.</_>
        <_>
          1 3 17 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 4 12 -1.</_>
        <_>
          11 8 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 2 17 -1.</_>
        <_>
          12 3 1 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 6 1 -1.</_>
        <_>
          6 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 3 2 3 -1.</_>
        <_>
          18 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 4 -1.</_>
        <_>
          8 6 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 10 -1.</_>
        <_>
          4 10 12 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 18 4 2 -1.</_>
        <_>
          7 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 2 3 6 -1.</_>
        <_>
          17 4 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 6 -1.</_>
        <_>
          9 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 2 3 6 -1.</_>
        <_>
          17 4 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 3 4 -1.</_>
        <_>
          9 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 6 3 -1.</_>
        <_>
          0 13 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 2 3 -1.</_>
        <_>
          3 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 12 7 -1.</_>
        <_>
          9 6 4 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 3 6 -1.</_>
        <_>
          0 4 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 1 3 -1.</_>
        <_>
          14 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 3 14 -1.</_>
        <_>
          3 0 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 5 6 -1.</_>
        <_>
          12 16 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 5 6 -1.</_>
        <_>
          4 16 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 2 -1.</_>
        <_>
          12 10 1 1 2.</_>
        <_>
          11 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 3 14 -1.</_>
        <_>
          6 0 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 2 3 -1.</_>
        <_>
          10 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 2 3 -1.</_>
        <_>
          0 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 12 6 -1.</_>
        <_>
          5 14 12 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 9 -1.</_>
        <_>
          6 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 2 -1.</_>
        <_>
          12 10 1 1 2.</_>
        <_>
          11 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 1 3 -1.</_>
        <_>
          5 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 13 3 -1.</_>
        <_>
          4 10 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 15 6 -1.</_>
        <_>
          6 7 5 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 6 -1.</_>
        <_>
          8 5 4 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 4 3 -1.</_>
        <_>
          8 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 14 1 3 -1.</_>
        <_>
          15 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 5 3 -1.</_>
        <_>
          1 12 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 7 12 -1.</_>
        <_>
          7 7 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 6 10 -1.</_>
        <_>
          0 1 3 5 2.</_>
        <_>
          3 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 1 4 3 -1.</_>
        <_>
          16 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 3 -1.</_>
        <_>
          5 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 5 -1.</_>
        <_>
          13 2 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 4 6 -1.</_>
        <_>
          0 5 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 2 -1.</_>
        <_>
          8 13 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 3 1 -1.</_>
        <_>
          9 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 2 -1.</_>
        <_>
          12 10 1 1 2.</_>
        <_>
          11 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 2 2 -1.</_>
        <_>
          7 10 1 1 2.</_>
        <_>
          8 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 4 4 -1.</_>
        <_>
          11 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 3 8 -1.</_>
        <_>
          9 12 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 6 3 -1.</_>
        <_>
          13 1 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 3 4 -1.</_>
        <_>
          9 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 10 10 -1.</_>
        <_>
          10 7 5 5 2.</_>
        <_>
          5 12 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 18 8 2 -1.</_>
        <_>
          3 18 4 1 2.</_>
        <_>
          7 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 6 8 -1.</_>
        <_>
          12 2 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 6 8 -1.</_>
        <_>
          6 2 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 7 -1.</_>
        <_>
          12 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 2 1 -1.</_>
        <_>
          8 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 14 1 3 -1.</_>
        <_>
          15 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 2 2 -1.</_>
        <_>
          7 15 1 1 2.</_>
        <_>
          8 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 14 1 3 -1.</_>
        <_>
          15 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 3 7 -1.</_>
        <_>
          7 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 2 7 -1.</_>
        <_>
          18 1 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 8 20 -1.</_>
        <_>
          2 10 8 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 15 6 -1.</_>
        <_>
          3 2 15 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 12 2 -1.</_>
        <_>
          4 4 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 5 -1.</_>
        <_>
          16 0 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 3 4 -1.</_>
        <_>
          8 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 5 -1.</_>
        <_>
          16 0 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 13 -1.</_>
        <_>
          3 7 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 5 -1.</_>
        <_>
          16 0 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 4 5 -1.</_>
        <_>
          2 0 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 3 6 -1.</_>
        <_>
          14 14 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 3 6 -1.</_>
        <_>
          3 14 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 1 4 3 -1.</_>
        <_>
          16 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 10 -1.</_>
        <_>
          8 7 1 5 2.</_>
        <_>
          9 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 4 4 -1.</_>
        <_>
          11 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 4 3 -1.</_>
        <_>
          0 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 1 3 -1.</_>
        <_>
          13 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 3 5 -1.</_>
        <_>
          8 15 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 5 -1.</_>
        <_>
          10 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 5 -1.</_>
        <_>
          9 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 4 14 -1.</_>
        <_>
          10 6 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 5 6 -1.</_>
        <_>
          0 7 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 4 -1.</_>
        <_>
          9 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 18 10 -1.</_>
        <_>
          6 0 6 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 4 14 -1.</_>
        <_>
          10 6 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 4 14 -1.</_>
        <_>
          8 6 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 1 3 -1.</_>
        <_>
          13 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 2 3 -1.</_>
        <_>
          6 1 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 2 18 -1.</_>
        <_>
          19 1 1 9 2.</_>
        <_>
          18 10 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 4 3 -1.</_>
        <_>
          2 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 2 18 -1.</_>
        <_>
          19 1 1 9 2.</_>
        <_>
          18 10 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 4 6 -1.</_>
        <_>
          1 14 2 3 2.</_>
        <_>
          3 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 7 6 -1.</_>
        <_>
          10 13 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 6 10 -1.</_>
        <_>
          0 10 3 5 2.</_>
        <_>
          3 15 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 4 -1.</_>
        <_>
          12 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 5 6 -1.</_>
        <_>
          5 13 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 1 8 -1.</_>
        <_>
          14 10 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 18 6 -1.</_>
        <_>
          1 7 9 3 2.</_>
        <_>
          10 10 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 2 -1.</_>
        <_>
          9 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 5 -1.</_>
        <_>
          7 9 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 3 -1.</_>
        <_>
          9 6 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 4 -1.</_>
        <_>
          7 0 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 2 4 -1.</_>
        <_>
          7 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 19 9 -1.</_>
        <_>
          1 3 19 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 3 6 -1.</_>
        <_>
          3 9 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 4 4 -1.</_>
        <_>
          15 7 2 2 2.</_>
        <_>
          13 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 4 4 -1.</_>
        <_>
          3 7 2 2 2.</_>
        <_>
          5 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 10 8 -1.</_>
        <_>
          9 10 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 14 12 -1.</_>
        <_>
          3 14 14 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 10 12 -1.</_>
        <_>
          11 5 5 6 2.</_>
        <_>
          6 11 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 3 -1.</_>
        <_>
          9 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 5 -1.</_>
        <_>
          9 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 2 4 -1.</_>
        <_>
          9 6 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 5 -1.</_>
        <_>
          9 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 5 -1.</_>
        <_>
          8 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 6 1 -1.</_>
        <_>
          13 2 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 6 1 -1.</_>
        <_>
          5 2 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 3 -1.</_>
        <_>
          13 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 4 -1.</_>
        <_>
          0 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 3 -1.</_>
        <_>
          13 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 3 2 -1.</_>
        <_>
          9 18 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 9 2 -1.</_>
        <_>
          6 16 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 4 -1.</_>
        <_>
          18 6 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 3 -1.</_>
        <_>
          5 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 16 3 2 -1.</_>
        <_>
          15 17 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 9 -1.</_>
        <_>
          0 3 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 3 -1.</_>
        <_>
          9 8 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 3 -1.</_>
        <_>
          8 8 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 6 -1.</_>
        <_>
          9 5 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 4 -1.</_>
        <_>
          9 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 8 12 -1.</_>
        <_>
          11 6 4 6 2.</_>
        <_>
          7 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 8 12 -1.</_>
        <_>
          5 6 4 6 2.</_>
        <_>
          9 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 3 -1.</_>
        <_>
          12 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 3 2 -1.</_>
        <_>
          2 17 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 3 -1.</_>
        <_>
          12 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 6 6 -1.</_>
        <_>
          2 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 3 -1.</_>
        <_>
          7 14 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 6 3 -1.</_>
        <_>
          6 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 15 5 3 -1.</_>
        <_>
          14 16 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 15 5 3 -1.</_>
        <_>
          14 16 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 6 2 -1.</_>
        <_>
          7 3 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 3 -1.</_>
        <_>
          8 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 5 3 -1.</_>
        <_>
          1 16 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 6 -1.</_>
        <_>
          10 13 2 3 2.</_>
        <_>
          8 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 3 3 -1.</_>
        <_>
          8 8 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 5 4 -1.</_>
        <_>
          12 2 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 20 2 -1.</_>
        <_>
          0 2 10 1 2.</_>
        <_>
          10 3 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 4 -1.</_>
        <_>
          7 0 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 6 1 -1.</_>
        <_>
          6 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 18 13 2 -1.</_>
        <_>
          4 19 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 3 6 -1.</_>
        <_>
          2 12 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 6 8 -1.</_>
        <_>
          17 12 3 4 2.</_>
        <_>
          14 16 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 10 6 -1.</_>
        <_>
          4 13 5 3 2.</_>
        <_>
          9 16 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 1 2 -1.</_>
        <_>
          14 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 3 -1.</_>
        <_>
          8 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 2 2 -1.</_>
        <_>
          14 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 2 2 -1.</_>
        <_>
          4 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 9 2 -1.</_>
        <_>
          8 13 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 3 6 -1.</_>
        <_>
          11 13 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 9 12 -1.</_>
        <_>
          5 12 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 3 6 -1.</_>
        <_>
          11 13 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 6 -1.</_>
        <_>
          6 13 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 11 3 -1.</_>
        <_>
          5 5 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 5 10 -1.</_>
        <_>
          7 6 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 18 2 -1.</_>
        <_>
          2 9 18 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 5 3 -1.</_>
        <_>
          7 18 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 12 1 -1.</_>
        <_>
          9 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 6 6 -1.</_>
        <_>
          0 14 3 3 2.</_>
        <_>
          3 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 12 1 -1.</_>
        <_>
          9 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 12 1 -1.</_>
        <_>
          7 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 6 7 -1.</_>
        <_>
          14 10 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 16 2 -1.</_>
        <_>
          1 1 16 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 10 9 -1.</_>
        <_>
          10 12 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 10 2 -1.</_>
        <_>
          5 1 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 3 2 3 -1.</_>
        <_>
          17 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 2 3 -1.</_>
        <_>
          1 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 6 -1.</_>
        <_>
          10 7 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 4 3 -1.</_>
        <_>
          8 5 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 6 -1.</_>
        <_>
          9 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 12 12 -1.</_>
        <_>
          3 4 6 6 2.</_>
        <_>
          9 10 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 6 15 -1.</_>
        <_>
          11 2 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 6 17 -1.</_>
        <_>
          4 2 2 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 6 7 -1.</_>
        <_>
          14 10 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 6 7 -1.</_>
        <_>
          3 10 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 6 15 -1.</_>
        <_>
          11 2 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 15 -1.</_>
        <_>
          7 2 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 9 3 6 -1.</_>
        <_>
          17 11 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 6 6 -1.</_>
        <_>
          8 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 18 6 -1.</_>
        <_>
          10 10 9 3 2.</_>
        <_>
          1 13 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 10 9 -1.</_>
        <_>
          0 12 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 3 -1.</_>
        <_>
          8 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 4 -1.</_>
        <_>
          5 14 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 16 12 -1.</_>
        <_>
          3 9 16 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 12 12 -1.</_>
        <_>
          1 1 6 6 2.</_>
        <_>
          7 7 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 2 4 -1.</_>
        <_>
          11 4 1 2 2.</_>
        <_>
          10 6 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 10 2 -1.</_>
        <_>
          0 9 5 1 2.</_>
        <_>
          5 10 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 3 3 -1.</_>
        <_>
          9 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 9 2 -1.</_>
        <_>
          3 13 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 2 -1.</_>
        <_>
          9 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 13 6 -1.</_>
        <_>
          3 6 13 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 6 4 -1.</_>
        <_>
          12 7 3 2 2.</_>
        <_>
          9 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 8 -1.</_>
        <_>
          4 0 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 12 -1.</_>
        <_>
          9 11 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 3 10 -1.</_>
        <_>
          4 9 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 8 3 -1.</_>
        <_>
          6 18 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 10 6 -1.</_>
        <_>
          0 7 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 2 -1.</_>
        <_>
          13 3 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 4 5 -1.</_>
        <_>
          9 5 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 3 6 -1.</_>
        <_>
          12 16 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 8 2 -1.</_>
        <_>
          1 12 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 3 -1.</_>
        <_>
          7 14 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 3 6 -1.</_>
        <_>
          0 7 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 2 -1.</_>
        <_>
          13 3 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 4 6 -1.</_>
        <_>
          4 14 2 3 2.</_>
        <_>
          6 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 2 -1.</_>
        <_>
          13 3 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 4 12 -1.</_>
        <_>
          8 6 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 8 -1.</_>
        <_>
          17 0 3 4 2.</_>
        <_>
          14 4 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 3 2 -1.</_>
        <_>
          8 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 2 -1.</_>
        <_>
          8 13 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 12 -1.</_>
        <_>
          6 0 4 6 2.</_>
        <_>
          10 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 10 -1.</_>
        <_>
          15 0 1 5 2.</_>
        <_>
          14 5 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 8 6 -1.</_>
        <_>
          5 3 4 3 2.</_>
        <_>
          9 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 10 -1.</_>
        <_>
          17 0 3 5 2.</_>
        <_>
          14 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 1 2 -1.</_>
        <_>
          9 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 4 3 -1.</_>
        <_>
          15 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 2 3 -1.</_>
        <_>
          8 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 14 4 -1.</_>
        <_>
          10 13 7 2 2.</_>
        <_>
          3 15 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 4 3 -1.</_>
        <_>
          1 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 6 1 -1.</_>
        <_>
          11 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 1 -1.</_>
        <_>
          7 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 16 15 -1.</_>
        <_>
          3 10 16 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 4 2 -1.</_>
        <_>
          8 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 12 10 -1.</_>
        <_>
          10 4 6 5 2.</_>
        <_>
          4 9 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 4 -1.</_>
        <_>
          9 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 8 -1.</_>
        <_>
          10 12 2 4 2.</_>
        <_>
          8 16 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 2 -1.</_>
        <_>
          13 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 3 2 -1.</_>
        <_>
          8 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 9 14 -1.</_>
        <_>
          9 0 3 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 3 -1.</_>
        <_>
          10 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 2 3 -1.</_>
        <_>
          10 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 4 6 -1.</_>
        <_>
          0 11 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 2 -1.</_>
        <_>
          6 1 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 7 3 -1.</_>
        <_>
          6 15 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 8 9 -1.</_>
        <_>
          8 13 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 3 2 -1.</_>
        <_>
          6 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 6 8 -1.</_>
        <_>
          17 1 3 4 2.</_>
        <_>
          14 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 6 8 -1.</_>
        <_>
          0 1 3 4 2.</_>
        <_>
          3 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 18 6 -1.</_>
        <_>
          10 2 9 3 2.</_>
        <_>
          1 5 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 2 1 -1.</_>
        <_>
          10 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 4 6 -1.</_>
        <_>
          15 2 2 3 2.</_>
        <_>
          13 5 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 1 3 -1.</_>
        <_>
          13 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 5 3 -1.</_>
        <_>
          2 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 4 6 -1.</_>
        <_>
          15 2 2 3 2.</_>
        <_>
          13 5 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 4 6 -1.</_>
        <_>
          3 2 2 3 2.</_>
        <_>
          5 5 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 1 2 -1.</_>
        <_>
          13 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 2 -1.</_>
        <_>
          5 6 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 2 2 -1.</_>
        <_>
          13 9 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 2 2 -1.</_>
        <_>
          6 9 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 17 3 2 -1.</_>
        <_>
          13 18 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 4 4 -1.</_>
        <_>
          6 16 2 2 2.</_>
        <_>
          8 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 2 3 -1.</_>
        <_>
          9 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 9 6 -1.</_>
        <_>
          0 15 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 6 -1.</_>
        <_>
          9 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 2 3 -1.</_>
        <_>
          9 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 18 6 -1.</_>
        <_>
          1 12 18 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 2 -1.</_>
        <_>
          8 12 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 6 2 -1.</_>
        <_>
          7 10 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 2 3 -1.</_>
        <_>
          8 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 5 3 4 -1.</_>
        <_>
          18 5 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 19 18 1 -1.</_>
        <_>
          7 19 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 3 2 -1.</_>
        <_>
          10 0 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 1 6 -1.</_>
        <_>
          1 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 17 8 3 -1.</_>
        <_>
          12 17 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 3 4 -1.</_>
        <_>
          1 5 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 3 -1.</_>
        <_>
          9 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 2 2 -1.</_>
        <_>
          7 11 1 1 2.</_>
        <_>
          8 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 2 5 -1.</_>
        <_>
          11 3 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 2 5 -1.</_>
        <_>
          8 3 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 2 3 -1.</_>
        <_>
          15 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 3 -1.</_>
        <_>
          5 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 19 15 1 -1.</_>
        <_>
          9 19 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 19 15 1 -1.</_>
        <_>
          6 19 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 2 3 -1.</_>
        <_>
          15 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 4 15 -1.</_>
        <_>
          7 0 2 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 5 -1.</_>
        <_>
          9 6 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 7 -1.</_>
        <_>
          10 5 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 3 3 -1.</_>
        <_>
          16 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 3 3 -1.</_>
        <_>
          1 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 8 3 -1.</_>
        <_>
          6 7 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 6 2 -1.</_>
        <_>
          0 16 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 6 -1.</_>
        <_>
          7 0 6 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 3 4 -1.</_>
        <_>
          7 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 4 10 -1.</_>
        <_>
          16 10 2 5 2.</_>
        <_>
          14 15 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 3 2 -1.</_>
        <_>
          4 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 2 2 -1.</_>
        <_>
          11 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 4 10 -1.</_>
        <_>
          2 10 2 5 2.</_>
        <_>
          4 15 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 20 6 -1.</_>
        <_>
          10 13 10 3 2.</_>
        <_>
          0 16 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 2 15 -1.</_>
        <_>
          1 5 1 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 18 4 -1.</_>
        <_>
          10 7 9 2 2.</_>
        <_>
          1 9 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 17 -1.</_>
        <_>
          1 0 1 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 16 6 -1.</_>
        <_>
          10 6 8 3 2.</_>
        <_>
          2 9 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 1 3 -1.</_>
        <_>
          8 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 2 -1.</_>
        <_>
          8 16 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 8 2 -1.</_>
        <_>
          5 2 4 1 2.</_>
        <_>
          9 3 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 8 6 -1.</_>
        <_>
          6 14 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 2 2 -1.</_>
        <_>
          9 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 6 -1.</_>
        <_>
          18 6 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 2 -1.</_>
        <_>
          9 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 6 -1.</_>
        <_>
          18 6 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 1 3 -1.</_>
        <_>
          9 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 6 -1.</_>
        <_>
          18 6 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 2 6 -1.</_>
        <_>
          0 6 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 3 -1.</_>
        <_>
          9 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 2 3 -1.</_>
        <_>
          3 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 4 3 -1.</_>
        <_>
          13 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 10 6 -1.</_>
        <_>
          5 4 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 4 3 -1.</_>
        <_>
          3 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 15 5 -1.</_>
        <_>
          8 7 5 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 12 2 -1.</_>
        <_>
          7 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 3 9 -1.</_>
        <_>
          11 3 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 4 6 -1.</_>
        <_>
          10 6 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 4 3 -1.</_>
        <_>
          9 8 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 4 9 -1.</_>
        <_>
          2 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 3 5 -1.</_>
        <_>
          10 13 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 3 -1.</_>
        <_>
          9 7 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 5 -1.</_>
        <_>
          10 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 8 2 -1.</_>
        <_>
          9 7 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 12 2 -1.</_>
        <_>
          9 9 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 10 3 -1.</_>
        <_>
          10 6 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 3 1 -1.</_>
        <_>
          11 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 11 15 -1.</_>
        <_>
          0 6 11 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 6 -1.</_>
        <_>
          7 0 6 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 1 -1.</_>
        <_>
          9 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 6 4 -1.</_>
        <_>
          5 16 3 2 2.</_>
        <_>
          8 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 9 8 -1.</_>
        <_>
          6 9 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 6 -1.</_>
        <_>
          5 13 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 8 10 -1.</_>
        <_>
          11 6 4 5 2.</_>
        <_>
          7 11 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 8 10 -1.</_>
        <_>
          5 6 4 5 2.</_>
        <_>
          9 11 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 2 -1.</_>
        <_>
          9 6 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 8 2 -1.</_>
        <_>
          5 13 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 8 2 -1.</_>
        <_>
          10 3 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 2 10 -1.</_>
        <_>
          4 0 1 5 2.</_>
        <_>
          5 5 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 2 -1.</_>
        <_>
          9 11 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 15 3 -1.</_>
        <_>
          2 9 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 3 -1.</_>
        <_>
          8 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 3 2 -1.</_>
        <_>
          8 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 3 -1.</_>
        <_>
          7 14 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 2 -1.</_>
        <_>
          9 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 2 3 6 -1.</_>
        <_>
          17 4 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 3 4 -1.</_>
        <_>
          2 5 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 4 6 -1.</_>
        <_>
          14 10 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 3 8 -1.</_>
        <_>
          2 4 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 6 -1.</_>
        <_>
          8 16 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 2 2 -1.</_>
        <_>
          3 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 4 6 -1.</_>
        <_>
          14 10 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 4 6 -1.</_>
        <_>
          2 10 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 1 6 -1.</_>
        <_>
          10 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 3 6 -1.</_>
        <_>
          8 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 2 6 -1.</_>
        <_>
          12 2 1 3 2.</_>
        <_>
          11 5 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 5 -1.</_>
        <_>
          8 6 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 1 3 6 -1.</_>
        <_>
          17 3 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 5 -1.</_>
        <_>
          9 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 18 3 2 -1.</_>
        <_>
          10 18 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 3 2 -1.</_>
        <_>
          9 18 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 5 2 -1.</_>
        <_>
          12 4 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 5 12 -1.</_>
        <_>
          7 7 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 4 -1.</_>
        <_>
          7 0 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 2 2 -1.</_>
        <_>
          4 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 4 2 -1.</_>
        <_>
          13 14 2 1 2.</_>
        <_>
          11 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 3 6 -1.</_>
        <_>
          0 4 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 3 -1.</_>
        <_>
          9 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 1 3 -1.</_>
        <_>
          5 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 1 -1.</_>
        <_>
          10 10 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 6 1 -1.</_>
        <_>
          7 10 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 3 3 -1.</_>
        <_>
          9 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 1 3 -1.</_>
        <_>
          4 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 3 -1.</_>
        <_>
          12 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 3 -1.</_>
        <_>
          4 6 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 3 -1.</_>
        <_>
          9 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 3 3 -1.</_>
        <_>
          5 9 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 9 17 -1.</_>
        <_>
          9 0 3 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 1 3 -1.</_>
        <_>
          9 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 15 -1.</_>
        <_>
          9 10 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 2 3 -1.</_>
        <_>
          8 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 1 3 -1.</_>
        <_>
          10 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 5 -1.</_>
        <_>
          9 1 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 20 2 -1.</_>
        <_>
          0 0 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 5 3 -1.</_>
        <_>
          2 14 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 3 -1.</_>
        <_>
          9 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 9 15 -1.</_>
        <_>
          2 10 9 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 12 10 -1.</_>
        <_>
          11 0 6 5 2.</_>
        <_>
          5 5 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 2 3 -1.</_>
        <_>
          6 1 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 1 -1.</_>
        <_>
          12 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 2 10 -1.</_>
        <_>
          3 1 1 5 2.</_>
        <_>
          4 6 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 2 1 -1.</_>
        <_>
          13 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 4 6 -1.</_>
        <_>
          4 15 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 2 1 -1.</_>
        <_>
          13 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 1 -1.</_>
        <_>
          6 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 18 4 -1.</_>
        <_>
          11 12 9 2 2.</_>
        <_>
          2 14 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 2 -1.</_>
        <_>
          5 7 1 1 2.</_>
        <_>
          6 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 4 2 -1.</_>
        <_>
          16 4 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 2 18 -1.</_>
        <_>
          0 2 1 9 2.</_>
        <_>
          1 11 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 18 4 -1.</_>
        <_>
          10 2 9 2 2.</_>
        <_>
          1 4 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 1 3 -1.</_>
        <_>
          9 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 18 4 -1.</_>
        <_>
          11 12 9 2 2.</_>
        <_>
          2 14 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 18 4 -1.</_>
        <_>
          0 12 9 2 2.</_>
        <_>
          9 14 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 5 3 -1.</_>
        <_>
          11 5 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 7 3 -1.</_>
        <_>
          6 5 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 17 3 3 -1.</_>
        <_>
          13 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 4 -1.</_>
        <_>
          9 1 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 2 4 -1.</_>
        <_>
          11 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 9 3 -1.</_>
        <_>
          3 17 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 2 8 -1.</_>
        <_>
          12 0 1 4 2.</_>
        <_>
          11 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 6 12 -1.</_>
        <_>
          0 8 3 6 2.</_>
        <_>
          3 14 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 4 12 -1.</_>
        <_>
          10 13 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 8 14 -1.</_>
        <_>
          5 10 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 6 1 -1.</_>
        <_>
          14 10 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 10 4 -1.</_>
        <_>
          0 6 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 5 8 -1.</_>
        <_>
          10 4 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 4 8 -1.</_>
        <_>
          8 1 2 4 2.</_>
        <_>
          10 5 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 6 1 -1.</_>
        <_>
          11 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 3 4 -1.</_>
        <_>
          9 9 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 6 -1.</_>
        <_>
          18 6 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 3 4 -1.</_>
        <_>
          9 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 13 3 -1.</_>
        <_>
          7 2 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 1 -1.</_>
        <_>
          9 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 3 6 -1.</_>
        <_>
          12 13 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 1 -1.</_>
        <_>
          7 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 18 10 -1.</_>
        <_>
          10 4 9 5 2.</_>
        <_>
          1 9 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 4 9 -1.</_>
        <_>
          8 9 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 4 3 -1.</_>
        <_>
          8 7 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 3 -1.</_>
        <_>
          9 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 15 4 3 -1.</_>
        <_>
          14 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 10 -1.</_>
        <_>
          6 10 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 3 -1.</_>
        <_>
          8 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 6 -1.</_>
        <_>
          0 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 1 3 -1.</_>
        <_>
          10 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 4 3 -1.</_>
        <_>
          2 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 3 2 8 -1.</_>
        <_>
          19 3 1 4 2.</_>
        <_>
          18 7 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 2 8 -1.</_>
        <_>
          0 3 1 4 2.</_>
        <_>
          1 7 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 14 10 -1.</_>
        <_>
          10 7 7 5 2.</_>
        <_>
          3 12 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 19 3 -1.</_>
        <_>
          0 8 19 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 3 -1.</_>
        <_>
          12 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 1 3 -1.</_>
        <_>
          0 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 3 -1.</_>
        <_>
          12 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 3 -1.</_>
        <_>
          5 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 4 2 -1.</_>
        <_>
          8 3 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 4 12 -1.</_>
        <_>
          8 3 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 2 3 -1.</_>
        <_>
          13 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 20 4 -1.</_>
        <_>
          0 12 20 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 17 14 -1.</_>
        <_>
          2 7 17 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 10 -1.</_>
        <_>
          0 0 3 5 2.</_>
        <_>
          3 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 6 4 -1.</_>
        <_>
          14 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 6 4 -1.</_>
        <_>
          3 6 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 7 2 -1.</_>
        <_>
          13 3 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 7 2 -1.</_>
        <_>
          0 3 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 14 2 -1.</_>
        <_>
          13 11 7 1 2.</_>
        <_>
          6 12 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 2 -1.</_>
        <_>
          8 5 1 1 2.</_>
        <_>
          9 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 2 3 -1.</_>
        <_>
          13 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 3 12 -1.</_>
        <_>
          2 1 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 4 1 3 -1.</_>
        <_>
          17 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 1 3 -1.</_>
        <_>
          2 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 1 3 -1.</_>
        <_>
          14 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 2 3 -1.</_>
        <_>
          7 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 6 -1.</_>
        <_>
          10 13 2 3 2.</_>
        <_>
          8 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 1 3 -1.</_>
        <_>
          5 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 20 -1.</_>
        <_>
          16 0 2 20 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 2 6 -1.</_>
        <_>
          5 1 1 3 2.</_>
        <_>
          6 4 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 10 4 -1.</_>
        <_>
          5 6 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 4 12 -1.</_>
        <_>
          15 2 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 4 12 -1.</_>
        <_>
          7 12 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 1 8 -1.</_>
        <_>
          14 9 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 14 10 -1.</_>
        <_>
          1 4 7 5 2.</_>
        <_>
          8 9 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 6 14 -1.</_>
        <_>
          14 6 3 7 2.</_>
        <_>
          11 13 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 6 14 -1.</_>
        <_>
          3 6 3 7 2.</_>
        <_>
          6 13 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 15 2 -1.</_>
        <_>
          9 9 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 3 -1.</_>
        <_>
          7 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 14 4 -1.</_>
        <_>
          13 3 7 2 2.</_>
        <_>
          6 5 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 15 2 -1.</_>
        <_>
          6 9 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 8 9 -1.</_>
        <_>
          6 14 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 8 -1.</_>
        <_>
          8 4 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 2 6 -1.</_>
        <_>
          14 9 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 4 -1.</_>
        <_>
          5 7 3 2 2.</_>
        <_>
          8 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 18 19 -1.</_>
        <_>
          7 1 6 19 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 6 5 -1.</_>
        <_>
          4 2 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 17 6 2 -1.</_>
        <_>
          12 18 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 6 2 -1.</_>
        <_>
          2 18 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 3 3 6 -1.</_>
        <_>
          17 5 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 3 3 -1.</_>
        <_>
          8 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 6 -1.</_>
        <_>
          10 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 3 -1.</_>
        <_>
          7 14 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 3 3 6 -1.</_>
        <_>
          17 5 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 2 3 -1.</_>
        <_>
          8 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 6 2 -1.</_>
        <_>
          11 3 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 3 6 -1.</_>
        <_>
          0 5 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 4 6 -1.</_>
        <_>
          8 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 3 2 -1.</_>
        <_>
          5 6 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 3 4 -1.</_>
        <_>
          11 1 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 5 9 -1.</_>
        <_>
          1 5 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 2 3 -1.</_>
        <_>
          13 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 14 3 -1.</_>
        <_>
          7 6 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 18 8 -1.</_>
        <_>
          2 15 18 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 3 -1.</_>
        <_>
          5 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 4 2 -1.</_>
        <_>
          12 6 2 1 2.</_>
        <_>
          10 7 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 4 2 -1.</_>
        <_>
          6 6 2 1 2.</_>
        <_>
          8 7 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 3 4 -1.</_>
        <_>
          11 1 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 2 7 -1.</_>
        <_>
          8 1 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 15 14 -1.</_>
        <_>
          4 9 15 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 2 -1.</_>
        <_>
          9 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 18 4 -1.</_>
        <_>
          11 3 9 2 2.</_>
        <_>
          2 5 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 2 -1.</_>
        <_>
          10 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 2 3 -1.</_>
        <_>
          13 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 2 -1.</_>
        <_>
          7 2 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 7 -1.</_>
        <_>
          9 5 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 2 3 -1.</_>
        <_>
          6 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 14 18 -1.</_>
        <_>
          6 9 14 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 6 3 -1.</_>
        <_>
          2 17 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 6 -1.</_>
        <_>
          10 7 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 4 3 -1.</_>
        <_>
          7 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 6 3 -1.</_>
        <_>
          7 13 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 3 -1.</_>
        <_>
          9 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 6 2 -1.</_>
        <_>
          9 12 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 4 6 -1.</_>
        <_>
          5 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 7 2 -1.</_>
        <_>
          11 13 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 8 6 -1.</_>
        <_>
          6 10 4 3 2.</_>
        <_>
          10 13 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 3 4 -1.</_>
        <_>
          11 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 2 3 -1.</_>
        <_>
          9 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 1 9 -1.</_>
        <_>
          13 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 14 6 -1.</_>
        <_>
          1 15 14 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 1 6 -1.</_>
        <_>
          13 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 3 8 -1.</_>
        <_>
          1 4 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 2 18 -1.</_>
        <_>
          18 0 1 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 6 2 -1.</_>
        <_>
          2 4 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 8 6 -1.</_>
        <_>
          9 2 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 1 6 -1.</_>
        <_>
          6 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 6 3 -1.</_>
        <_>
          14 9 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 18 -1.</_>
        <_>
          1 0 1 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 18 2 -1.</_>
        <_>
          10 18 9 1 2.</_>
        <_>
          1 19 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 2 2 -1.</_>
        <_>
          3 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 5 3 -1.</_>
        <_>
          8 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 2 3 -1.</_>
        <_>
          8 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 3 -1.</_>
        <_>
          13 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 2 -1.</_>
        <_>
          9 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 5 2 -1.</_>
        <_>
          15 6 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 5 2 -1.</_>
        <_>
          0 6 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 14 1 6 -1.</_>
        <_>
          17 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 9 3 -1.</_>
        <_>
          5 9 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 3 -1.</_>
        <_>
          13 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 4 18 -1.</_>
        <_>
          2 0 2 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 6 1 3 -1.</_>
        <_>
          17 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 1 6 -1.</_>
        <_>
          2 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 8 1 2 -1.</_>
        <_>
          19 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 3 3 -1.</_>
        <_>
          6 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 2 3 -1.</_>
        <_>
          9 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 1 3 -1.</_>
        <_>
          2 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 8 2 -1.</_>
        <_>
          16 4 4 1 2.</_>
        <_>
          12 5 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 8 2 -1.</_>
        <_>
          0 4 4 1 2.</_>
        <_>
          4 5 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 18 4 -1.</_>
        <_>
          2 18 18 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 2 4 -1.</_>
        <_>
          7 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 14 3 -1.</_>
        <_>
          4 1 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 4 20 -1.</_>
        <_>
          2 0 2 20 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 8 -1.</_>
        <_>
          14 4 2 4 2.</_>
        <_>
          12 8 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 2 -1.</_>
        <_>
          6 7 1 1 2.</_>
        <_>
          7 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 2 3 -1.</_>
        <_>
          10 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 2 -1.</_>
        <_>
          8 8 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 6 12 -1.</_>
        <_>
          8 8 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 11 12 -1.</_>
        <_>
          4 4 11 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 6 11 -1.</_>
        <_>
          16 9 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 4 3 -1.</_>
        <_>
          0 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 3 -1.</_>
        <_>
          9 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 2 -1.</_>
        <_>
          5 12 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 3 3 -1.</_>
        <_>
          10 15 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 3 4 -1.</_>
        <_>
          9 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 3 3 -1.</_>
        <_>
          10 15 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 3 2 -1.</_>
        <_>
          8 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 16 4 -1.</_>
        <_>
          10 10 8 2 2.</_>
        <_>
          2 12 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 4 17 -1.</_>
        <_>
          4 3 2 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 2 7 -1.</_>
        <_>
          15 13 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 6 1 -1.</_>
        <_>
          5 2 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 4 -1.</_>
        <_>
          9 2 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 12 -1.</_>
        <_>
          6 0 4 6 2.</_>
        <_>
          10 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 2 2 -1.</_>
        <_>
          14 7 1 1 2.</_>
        <_>
          13 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 20 6 -1.</_>
        <_>
          0 14 20 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 2 3 -1.</_>
        <_>
          14 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 9 12 -1.</_>
        <_>
          3 8 3 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 16 2 -1.</_>
        <_>
          3 0 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 3 -1.</_>
        <_>
          6 16 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 6 3 -1.</_>
        <_>
          8 16 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 6 -1.</_>
        <_>
          0 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 4 3 -1.</_>
        <_>
          10 10 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 2 3 -1.</_>
        <_>
          9 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 10 1 -1.</_>
        <_>
          5 7 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 19 -1.</_>
        <_>
          10 0 6 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 20 6 -1.</_>
        <_>
          10 6 10 3 2.</_>
        <_>
          0 9 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 2 2 -1.</_>
        <_>
          3 6 1 1 2.</_>
        <_>
          4 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 2 2 -1.</_>
        <_>
          16 6 1 1 2.</_>
        <_>
          15 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 2 2 -1.</_>
        <_>
          3 6 1 1 2.</_>
        <_>
          4 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 1 12 -1.</_>
        <_>
          14 10 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 16 10 -1.</_>
        <_>
          2 5 8 5 2.</_>
        <_>
          10 10 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 3 2 -1.</_>
        <_>
          10 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 2 2 -1.</_>
        <_>
          1 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 15 5 -1.</_>
        <_>
          10 0 5 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 15 5 -1.</_>
        <_>
          5 0 5 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 2 17 -1.</_>
        <_>
          11 2 1 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 2 17 -1.</_>
        <_>
          8 2 1 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 2 9 -1.</_>
        <_>
          15 11 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 2 9 -1.</_>
        <_>
          4 11 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 14 4 -1.</_>
        <_>
          5 16 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 18 1 -1.</_>
        <_>
          7 4 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 6 4 -1.</_>
        <_>
          16 7 3 2 2.</_>
        <_>
          13 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 12 -1.</_>
        <_>
          9 12 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 6 6 -1.</_>
        <_>
          12 3 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 6 -1.</_>
        <_>
          5 2 3 3 2.</_>
        <_>
          8 5 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 6 4 -1.</_>
        <_>
          12 16 3 2 2.</_>
        <_>
          9 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 18 3 -1.</_>
        <_>
          7 2 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 9 10 -1.</_>
        <_>
          7 9 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 4 -1.</_>
        <_>
          7 9 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 3 6 -1.</_>
        <_>
          11 13 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 5 3 -1.</_>
        <_>
          7 12 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 6 6 -1.</_>
        <_>
          10 11 3 3 2.</_>
        <_>
          7 14 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 9 -1.</_>
        <_>
          0 3 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 1 6 -1.</_>
        <_>
          13 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 3 6 -1.</_>
        <_>
          0 4 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 1 6 -1.</_>
        <_>
          6 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 2 3 -1.</_>
        <_>
          9 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 3 3 -1.</_>
        <_>
          7 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 11 3 -1.</_>
        <_>
          9 1 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 20 3 -1.</_>
        <_>
          0 7 20 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 1 2 -1.</_>
        <_>
          10 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 6 -1.</_>
        <_>
          10 6 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 12 1 -1.</_>
        <_>
          9 8 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 12 1 -1.</_>
        <_>
          7 8 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 5 -1.</_>
        <_>
          10 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 6 2 -1.</_>
        <_>
          6 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 3 3 -1.</_>
        <_>
          12 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 1 -1.</_>
        <_>
          9 0 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 3 3 -1.</_>
        <_>
          12 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 2 1 -1.</_>
        <_>
          8 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 9 13 -1.</_>
        <_>
          9 4 3 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 4 2 -1.</_>
        <_>
          6 9 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 4 6 -1.</_>
        <_>
          16 2 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 6 3 -1.</_>
        <_>
          0 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 3 10 -1.</_>
        <_>
          10 15 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 5 -1.</_>
        <_>
          9 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 4 3 -1.</_>
        <_>
          10 4 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 8 -1.</_>
        <_>
          9 4 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 9 13 -1.</_>
        <_>
          9 6 3 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 12 -1.</_>
        <_>
          6 0 4 6 2.</_>
        <_>
          10 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 6 8 -1.</_>
        <_>
          16 2 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 3 6 -1.</_>
        <_>
          7 0 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 6 8 -1.</_>
        <_>
          16 2 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 6 6 -1.</_>
        <_>
          0 8 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 6 2 -1.</_>
        <_>
          12 12 3 1 2.</_>
        <_>
          9 13 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 3 2 -1.</_>
        <_>
          9 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 2 2 -1.</_>
        <_>
          12 6 1 1 2.</_>
        <_>
          11 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 18 2 -1.</_>
        <_>
          7 9 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 2 2 -1.</_>
        <_>
          12 6 1 1 2.</_>
        <_>
          11 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 12 8 -1.</_>
        <_>
          7 4 4 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 5 3 -1.</_>
        <_>
          13 12 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 3 -1.</_>
        <_>
          9 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 2 3 -1.</_>
        <_>
          14 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 1 3 -1.</_>
        <_>
          5 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 2 3 -1.</_>
        <_>
          13 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 2 3 -1.</_>
        <_>
          5 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 3 -1.</_>
        <_>
          9 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 2 2 -1.</_>
        <_>
          8 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 14 1 4 -1.</_>
        <_>
          15 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 2 2 -1.</_>
        <_>
          3 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 15 2 2 -1.</_>
        <_>
          13 15 1 1 2.</_>
        <_>
          12 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 2 2 -1.</_>
        <_>
          9 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 14 9 -1.</_>
        <_>
          4 14 14 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 4 3 -1.</_>
        <_>
          7 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 14 1 4 -1.</_>
        <_>
          15 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 1 4 -1.</_>
        <_>
          4 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 13 -1.</_>
        <_>
          16 0 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 2 12 -1.</_>
        <_>
          4 1 1 6 2.</_>
        <_>
          5 7 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 6 6 -1.</_>
        <_>
          14 14 3 3 2.</_>
        <_>
          11 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 6 6 -1.</_>
        <_>
          3 14 3 3 2.</_>
        <_>
          6 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 17 3 2 -1.</_>
        <_>
          14 18 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 3 2 -1.</_>
        <_>
          3 18 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 13 -1.</_>
        <_>
          16 0 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 13 -1.</_>
        <_>
          2 0 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 7 6 -1.</_>
        <_>
          10 12 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 2 2 -1.</_>
        <_>
          6 15 1 1 2.</_>
        <_>
          7 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 8 6 -1.</_>
        <_>
          10 11 4 3 2.</_>
        <_>
          6 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 2 2 -1.</_>
        <_>
          7 6 1 1 2.</_>
        <_>
          8 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 16 6 -1.</_>
        <_>
          10 2 8 3 2.</_>
        <_>
          2 5 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 3 10 -1.</_>
        <_>
          11 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 10 -1.</_>
        <_>
          6 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 3 2 -1.</_>
        <_>
          11 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 2 -1.</_>
        <_>
          8 13 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 1 3 -1.</_>
        <_>
          10 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 4 18 -1.</_>
        <_>
          1 2 2 9 2.</_>
        <_>
          3 11 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 12 -1.</_>
        <_>
          12 10 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 1 6 -1.</_>
        <_>
          0 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 3 -1.</_>
        <_>
          9 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 3 -1.</_>
        <_>
          8 8 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 3 2 -1.</_>
        <_>
          11 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 3 2 -1.</_>
        <_>
          8 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 1 -1.</_>
        <_>
          11 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 3 -1.</_>
        <_>
          9 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 8 6 -1.</_>
        <_>
          16 7 4 3 2.</_>
        <_>
          12 10 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 8 6 -1.</_>
        <_>
          0 7 4 3 2.</_>
        <_>
          4 10 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 2 2 10 -1.</_>
        <_>
          19 2 1 5 2.</_>
        <_>
          18 7 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 6 4 -1.</_>
        <_>
          3 2 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 1 -1.</_>
        <_>
          11 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 2 2 -1.</_>
        <_>
          7 15 1 1 2.</_>
        <_>
          8 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 1 6 -1.</_>
        <_>
          11 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 1 6 -1.</_>
        <_>
          8 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 2 1 -1.</_>
        <_>
          14 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 2 3 -1.</_>
        <_>
          8 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 15 7 4 -1.</_>
        <_>
          12 17 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 12 3 -1.</_>
        <_>
          4 15 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 3 2 -1.</_>
        <_>
          11 3 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 2 2 -1.</_>
        <_>
          4 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 4 6 -1.</_>
        <_>
          10 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 2 -1.</_>
        <_>
          7 13 1 1 2.</_>
        <_>
          8 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 14 4 -1.</_>
        <_>
          11 11 7 2 2.</_>
        <_>
          4 13 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 18 2 -1.</_>
        <_>
          7 18 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 18 2 2 -1.</_>
        <_>
          12 18 1 1 2.</_>
        <_>
          11 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 18 2 2 -1.</_>
        <_>
          7 18 1 1 2.</_>
        <_>
          8 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 18 8 2 -1.</_>
        <_>
          12 19 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 2 -1.</_>
        <_>
          7 15 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 8 -1.</_>
        <_>
          10 12 2 4 2.</_>
        <_>
          8 16 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 3 3 -1.</_>
        <_>
          4 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 6 2 -1.</_>
        <_>
          9 10 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 4 15 -1.</_>
        <_>
          7 0 2 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 12 14 -1.</_>
        <_>
          12 6 4 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 3 3 -1.</_>
        <_>
          5 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 12 19 -1.</_>
        <_>
          12 1 4 19 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 3 2 -1.</_>
        <_>
          3 1 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 4 5 -1.</_>
        <_>
          10 12 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 4 5 -1.</_>
        <_>
          8 12 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 2 -1.</_>
        <_>
          12 11 1 1 2.</_>
        <_>
          11 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 3 6 -1.</_>
        <_>
          0 4 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 2 -1.</_>
        <_>
          12 11 1 1 2.</_>
        <_>
          11 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 4 10 -1.</_>
        <_>
          7 11 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 2 -1.</_>
        <_>
          12 11 1 1 2.</_>
        <_>
          11 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 5 2 -1.</_>
        <_>
          2 14 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 2 -1.</_>
        <_>
          12 11 1 1 2.</_>
        <_>
          11 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 2 2 -1.</_>
        <_>
          7 11 1 1 2.</_>
        <_>
          8 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 13 3 3 -1.</_>
        <_>
          14 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 3 3 -1.</_>
        <_>
          3 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 3 -1.</_>
        <_>
          8 8 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 3 3 -1.</_>
        <_>
          13 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 5 3 -1.</_>
        <_>
          0 10 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 3 3 -1.</_>
        <_>
          13 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 8 -1.</_>
        <_>
          9 12 1 4 2.</_>
        <_>
          10 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 2 2 -1.</_>
        <_>
          12 7 1 1 2.</_>
        <_>
          11 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 6 4 -1.</_>
        <_>
          3 16 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 2 3 -1.</_>
        <_>
          10 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 6 -1.</_>
        <_>
          9 7 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 15 8 4 -1.</_>
        <_>
          12 15 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 8 6 -1.</_>
        <_>
          4 14 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 3 2 -1.</_>
        <_>
          10 0 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 4 2 -1.</_>
        <_>
          6 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 13 -1.</_>
        <_>
          13 7 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 13 -1.</_>
        <_>
          6 7 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 3 9 -1.</_>
        <_>
          9 9 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 7 12 -1.</_>
        <_>
          4 10 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 2 -1.</_>
        <_>
          13 12 1 1 2.</_>
        <_>
          12 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 2 -1.</_>
        <_>
          6 12 1 1 2.</_>
        <_>
          7 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 4 2 -1.</_>
        <_>
          10 9 2 1 2.</_>
        <_>
          8 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 2 2 -1.</_>
        <_>
          3 6 1 1 2.</_>
        <_>
          4 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 6 3 2 -1.</_>
        <_>
          16 7 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 19 4 -1.</_>
        <_>
          0 9 19 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 10 1 -1.</_>
        <_>
          10 2 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 2 12 -1.</_>
        <_>
          9 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 18 4 1 -1.</_>
        <_>
          12 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 4 -1.</_>
        <_>
          1 7 3 2 2.</_>
        <_>
          4 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 6 13 -1.</_>
        <_>
          14 0 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 6 13 -1.</_>
        <_>
          4 0 2 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 8 8 -1.</_>
        <_>
          10 9 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 2 5 -1.</_>
        <_>
          9 3 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 9 1 -1.</_>
        <_>
          11 4 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 9 1 -1.</_>
        <_>
          6 4 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 10 -1.</_>
        <_>
          7 0 6 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 5 3 -1.</_>
        <_>
          7 18 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 6 1 -1.</_>
        <_>
          9 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 3 2 -1.</_>
        <_>
          2 3 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 2 -1.</_>
        <_>
          8 13 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 6 -1.</_>
        <_>
          6 13 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 2 4 -1.</_>
        <_>
          11 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 2 4 -1.</_>
        <_>
          8 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 4 -1.</_>
        <_>
          9 6 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 8 3 -1.</_>
        <_>
          6 14 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 3 4 -1.</_>
        <_>
          10 15 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 2 17 -1.</_>
        <_>
          10 2 1 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 1 -1.</_>
        <_>
          9 0 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 3 4 -1.</_>
        <_>
          9 15 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 7 3 -1.</_>
        <_>
          7 14 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 3 3 -1.</_>
        <_>
          9 16 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 8 10 -1.</_>
        <_>
          6 7 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 8 8 -1.</_>
        <_>
          2 9 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 16 2 2 -1.</_>
        <_>
          14 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 2 2 -1.</_>
        <_>
          4 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 4 6 -1.</_>
        <_>
          10 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 4 6 -1.</_>
        <_>
          6 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 1 3 -1.</_>
        <_>
          10 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 4 6 -1.</_>
        <_>
          12 0 2 3 2.</_>
        <_>
          10 3 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 20 2 -1.</_>
        <_>
          0 4 20 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 2 -1.</_>
        <_>
          16 0 4 1 2.</_>
        <_>
          12 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 10 8 -1.</_>
        <_>
          2 16 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 7 2 10 -1.</_>
        <_>
          18 7 1 5 2.</_>
        <_>
          17 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 2 10 -1.</_>
        <_>
          1 7 1 5 2.</_>
        <_>
          2 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 3 6 -1.</_>
        <_>
          15 12 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 6 2 -1.</_>
        <_>
          6 4 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 20 6 -1.</_>
        <_>
          0 7 20 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 8 2 -1.</_>
        <_>
          0 0 4 1 2.</_>
        <_>
          4 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 4 -1.</_>
        <_>
          7 0 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 6 2 -1.</_>
        <_>
          1 14 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 3 4 -1.</_>
        <_>
          11 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 6 1 -1.</_>
        <_>
          8 1 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 18 2 -1.</_>
        <_>
          10 6 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 1 2 -1.</_>
        <_>
          15 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 1 2 -1.</_>
        <_>
          6 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 1 3 -1.</_>
        <_>
          13 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 1 2 -1.</_>
        <_>
          2 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 3 -1.</_>
        <_>
          12 5 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 7 3 -1.</_>
        <_>
          0 1 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 6 2 -1.</_>
        <_>
          9 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 2 3 -1.</_>
        <_>
          5 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 3 -1.</_>
        <_>
          18 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 8 6 -1.</_>
        <_>
          3 2 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 20 6 -1.</_>
        <_>
          10 2 10 3 2.</_>
        <_>
          0 5 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 2 4 -1.</_>
        <_>
          5 7 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 15 2 -1.</_>
        <_>
          8 10 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 12 11 -1.</_>
        <_>
          9 0 6 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 2 6 -1.</_>
        <_>
          13 0 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 19 2 1 -1.</_>
        <_>
          1 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 4 10 -1.</_>
        <_>
          18 10 2 5 2.</_>
        <_>
          16 15 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 10 3 -1.</_>
        <_>
          4 9 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 3 3 -1.</_>
        <_>
          14 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 4 10 -1.</_>
        <_>
          0 10 2 5 2.</_>
        <_>
          2 15 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 3 2 6 -1.</_>
        <_>
          18 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 1 3 -1.</_>
        <_>
          6 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 7 2 -1.</_>
        <_>
          7 8 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 2 6 -1.</_>
        <_>
          0 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 1 -1.</_>
        <_>
          12 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 6 -1.</_>
        <_>
          6 0 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 18 14 -1.</_>
        <_>
          7 1 6 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 8 3 -1.</_>
        <_>
          8 6 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 6 2 -1.</_>
        <_>
          9 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 6 2 -1.</_>
        <_>
          8 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 3 5 -1.</_>
        <_>
          11 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 3 5 -1.</_>
        <_>
          8 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 10 -1.</_>
        <_>
          14 0 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 3 2 -1.</_>
        <_>
          4 12 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 3 3 6 -1.</_>
        <_>
          18 3 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 18 10 -1.</_>
        <_>
          1 13 18 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 10 -1.</_>
        <_>
          14 0 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 3 7 -1.</_>
        <_>
          17 3 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 3 10 -1.</_>
        <_>
          5 0 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 3 7 -1.</_>
        <_>
          17 3 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 1 2 -1.</_>
        <_>
          0 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 2 10 -1.</_>
        <_>
          18 1 1 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 2 10 -1.</_>
        <_>
          1 1 1 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 3 4 -1.</_>
        <_>
          11 16 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 3 3 -1.</_>
        <_>
          3 8 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 2 6 -1.</_>
        <_>
          12 0 1 3 2.</_>
        <_>
          11 3 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 6 -1.</_>
        <_>
          7 0 1 3 2.</_>
        <_>
          8 3 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 3 7 -1.</_>
        <_>
          17 3 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 3 7 -1.</_>
        <_>
          2 3 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 6 16 -1.</_>
        <_>
          16 1 2 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 6 16 -1.</_>
        <_>
          2 1 2 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 16 8 -1.</_>
        <_>
          10 0 8 4 2.</_>
        <_>
          2 4 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 5 3 -1.</_>
        <_>
          6 9 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 3 -1.</_>
        <_>
          10 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 3 -1.</_>
        <_>
          8 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 4 -1.</_>
        <_>
          9 6 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 15 1 -1.</_>
        <_>
          5 7 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 7 9 -1.</_>
        <_>
          8 5 7 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 16 4 -1.</_>
        <_>
          1 7 8 2 2.</_>
        <_>
          9 9 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 8 2 -1.</_>
        <_>
          6 13 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 3 3 -1.</_>
        <_>
          8 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 14 10 -1.</_>
        <_>
          11 5 7 5 2.</_>
        <_>
          4 10 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 3 2 -1.</_>
        <_>
          4 13 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 6 1 -1.</_>
        <_>
          11 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 7 6 -1.</_>
        <_>
          4 11 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 6 3 -1.</_>
        <_>
          7 11 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 2 -1.</_>
        <_>
          9 12 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 20 6 -1.</_>
        <_>
          0 7 20 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 6 1 -1.</_>
        <_>
          8 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 6 1 -1.</_>
        <_>
          11 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 1 -1.</_>
        <_>
          7 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 3 4 -1.</_>
        <_>
          11 16 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 3 -1.</_>
        <_>
          9 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 16 8 -1.</_>
        <_>
          2 16 16 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 15 2 -1.</_>
        <_>
          0 16 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 5 6 -1.</_>
        <_>
          15 6 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 4 -1.</_>
        <_>
          10 5 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 9 6 -1.</_>
        <_>
          8 12 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 19 15 1 -1.</_>
        <_>
          7 19 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 3 4 -1.</_>
        <_>
          11 16 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 20 4 -1.</_>
        <_>
          0 17 20 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 3 4 -1.</_>
        <_>
          11 16 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 3 4 -1.</_>
        <_>
          8 16 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 3 3 -1.</_>
        <_>
          9 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 6 -1.</_>
        <_>
          8 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 12 -1.</_>
        <_>
          9 10 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 4 3 -1.</_>
        <_>
          8 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 18 8 2 -1.</_>
        <_>
          13 18 4 1 2.</_>
        <_>
          9 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 8 2 -1.</_>
        <_>
          1 19 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 6 15 -1.</_>
        <_>
          15 5 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 2 -1.</_>
        <_>
          9 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 3 -1.</_>
        <_>
          9 5 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 6 15 -1.</_>
        <_>
          3 5 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 14 8 -1.</_>
        <_>
          11 1 7 4 2.</_>
        <_>
          4 5 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 4 16 -1.</_>
        <_>
          2 4 2 8 2.</_>
        <_>
          4 12 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 12 -1.</_>
        <_>
          12 10 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 10 12 -1.</_>
        <_>
          4 5 5 6 2.</_>
        <_>
          9 11 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 2 3 -1.</_>
        <_>
          5 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 4 10 -1.</_>
        <_>
          14 2 2 5 2.</_>
        <_>
          12 7 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 7 3 -1.</_>
        <_>
          6 5 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 2 -1.</_>
        <_>
          11 0 9 1 2.</_>
        <_>
          2 1 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 18 2 -1.</_>
        <_>
          0 0 9 1 2.</_>
        <_>
          9 1 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 4 6 -1.</_>
        <_>
          15 13 2 3 2.</_>
        <_>
          13 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 4 6 -1.</_>
        <_>
          3 13 2 3 2.</_>
        <_>
          5 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 6 -1.</_>
        <_>
          10 15 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 10 10 -1.</_>
        <_>
          5 9 5 5 2.</_>
        <_>
          10 14 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 4 2 -1.</_>
        <_>
          13 4 2 1 2.</_>
        <_>
          11 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 6 8 -1.</_>
        <_>
          10 12 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 4 10 -1.</_>
        <_>
          14 2 2 5 2.</_>
        <_>
          12 7 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 2 1 -1.</_>
        <_>
          9 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 1 12 -1.</_>
        <_>
          10 9 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 6 9 -1.</_>
        <_>
          3 11 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 4 10 -1.</_>
        <_>
          14 2 2 5 2.</_>
        <_>
          12 7 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 4 10 -1.</_>
        <_>
          4 2 2 5 2.</_>
        <_>
          6 7 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 4 2 -1.</_>
        <_>
          13 4 2 1 2.</_>
        <_>
          11 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 6 3 -1.</_>
        <_>
          0 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 4 2 -1.</_>
        <_>
          13 4 2 1 2.</_>
        <_>
          11 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 3 2 -1.</_>
        <_>
          7 1 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 4 2 -1.</_>
        <_>
          13 4 2 1 2.</_>
        <_>
          11 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 4 2 -1.</_>
        <_>
          5 4 2 1 2.</_>
        <_>
          7 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 2 12 -1.</_>
        <_>
          14 0 1 6 2.</_>
        <_>
          13 6 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 3 10 -1.</_>
        <_>
          7 0 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 17 8 -1.</_>
        <_>
          3 4 17 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 20 4 -1.</_>
        <_>
          0 6 20 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 8 2 -1.</_>
        <_>
          4 3 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 3 -1.</_>
        <_>
          8 12 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 4 -1.</_>
        <_>
          5 7 3 2 2.</_>
        <_>
          8 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 4 9 -1.</_>
        <_>
          8 6 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 1 4 -1.</_>
        <_>
          8 17 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 7 -1.</_>
        <_>
          8 5 4 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 4 10 -1.</_>
        <_>
          4 2 2 5 2.</_>
        <_>
          6 7 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 17 2 -1.</_>
        <_>
          3 1 17 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 16 15 -1.</_>
        <_>
          2 7 16 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 5 2 -1.</_>
        <_>
          15 3 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 2 2 -1.</_>
        <_>
          10 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 16 15 -1.</_>
        <_>
          4 10 16 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 5 6 -1.</_>
        <_>
          7 16 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 3 2 -1.</_>
        <_>
          11 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 3 1 -1.</_>
        <_>
          9 3 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 3 3 -1.</_>
        <_>
          9 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 5 2 -1.</_>
        <_>
          0 3 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 3 -1.</_>
        <_>
          12 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 12 1 -1.</_>
        <_>
          5 7 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 14 -1.</_>
        <_>
          7 12 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 8 10 -1.</_>
        <_>
          0 0 4 5 2.</_>
        <_>
          4 5 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 3 2 -1.</_>
        <_>
          10 1 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 2 -1.</_>
        <_>
          9 1 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 3 -1.</_>
        <_>
          12 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 6 16 -1.</_>
        <_>
          7 12 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 3 -1.</_>
        <_>
          12 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 2 6 -1.</_>
        <_>
          2 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 6 9 -1.</_>
        <_>
          14 5 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 3 2 -1.</_>
        <_>
          10 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 3 -1.</_>
        <_>
          5 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 3 6 -1.</_>
        <_>
          13 13 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 2 6 -1.</_>
        <_>
          3 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 6 2 -1.</_>
        <_>
          14 4 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 16 2 -1.</_>
        <_>
          0 9 16 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 6 2 -1.</_>
        <_>
          14 4 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 5 6 -1.</_>
        <_>
          0 2 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 3 -1.</_>
        <_>
          12 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 3 6 -1.</_>
        <_>
          4 13 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 3 -1.</_>
        <_>
          12 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 1 3 -1.</_>
        <_>
          9 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 3 -1.</_>
        <_>
          12 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 8 12 -1.</_>
        <_>
          6 12 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 3 -1.</_>
        <_>
          12 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 9 2 -1.</_>
        <_>
          8 12 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 3 -1.</_>
        <_>
          12 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 4 3 -1.</_>
        <_>
          4 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 9 2 -1.</_>
        <_>
          9 6 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 1 3 -1.</_>
        <_>
          4 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 6 6 -1.</_>
        <_>
          14 12 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 3 7 -1.</_>
        <_>
          8 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 3 3 -1.</_>
        <_>
          10 8 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 3 3 -1.</_>
        <_>
          9 8 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 11 3 -1.</_>
        <_>
          5 11 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 10 1 -1.</_>
        <_>
          10 7 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 2 -1.</_>
        <_>
          10 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 2 -1.</_>
        <_>
          9 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 4 2 -1.</_>
        <_>
          11 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 2 -1.</_>
        <_>
          7 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 2 4 -1.</_>
        <_>
          14 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 3 2 -1.</_>
        <_>
          8 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 17 6 3 -1.</_>
        <_>
          14 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 12 -1.</_>
        <_>
          4 5 6 6 2.</_>
        <_>
          10 11 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 8 8 -1.</_>
        <_>
          10 9 4 4 2.</_>
        <_>
          6 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 15 4 -1.</_>
        <_>
          5 4 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 4 1 -1.</_>
        <_>
          13 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 2 2 -1.</_>
        <_>
          4 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 3 -1.</_>
        <_>
          8 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 2 3 -1.</_>
        <_>
          9 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 2 3 -1.</_>
        <_>
          13 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 4 4 -1.</_>
        <_>
          7 12 2 2 2.</_>
        <_>
          9 14 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 2 -1.</_>
        <_>
          11 11 1 1 2.</_>
        <_>
          10 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 3 2 -1.</_>
        <_>
          9 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 2 -1.</_>
        <_>
          11 11 1 1 2.</_>
        <_>
          10 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 6 3 -1.</_>
        <_>
          0 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 2 -1.</_>
        <_>
          11 11 1 1 2.</_>
        <_>
          10 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 2 2 -1.</_>
        <_>
          8 11 1 1 2.</_>
        <_>
          9 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 8 4 -1.</_>
        <_>
          12 5 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 8 4 -1.</_>
        <_>
          4 5 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 4 1 -1.</_>
        <_>
          13 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 4 1 -1.</_>
        <_>
          5 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 4 2 -1.</_>
        <_>
          12 0 2 1 2.</_>
        <_>
          10 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 3 1 -1.</_>
        <_>
          8 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 8 -1.</_>
        <_>
          10 11 2 4 2.</_>
        <_>
          8 15 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 2 -1.</_>
        <_>
          9 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 18 15 2 -1.</_>
        <_>
          3 19 15 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 2 12 -1.</_>
        <_>
          2 6 1 6 2.</_>
        <_>
          3 12 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 3 -1.</_>
        <_>
          9 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 3 2 -1.</_>
        <_>
          8 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 1 -1.</_>
        <_>
          12 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 1 -1.</_>
        <_>
          7 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 4 2 -1.</_>
        <_>
          11 2 2 1 2.</_>
        <_>
          9 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 2 3 -1.</_>
        <_>
          4 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 18 3 -1.</_>
        <_>
          8 1 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 4 14 -1.</_>
        <_>
          7 1 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 12 3 -1.</_>
        <_>
          8 16 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 17 18 3 -1.</_>
        <_>
          7 17 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 6 -1.</_>
        <_>
          9 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 1 8 -1.</_>
        <_>
          9 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 12 -1.</_>
        <_>
          9 10 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 3 3 -1.</_>
        <_>
          12 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 4 8 -1.</_>
        <_>
          2 1 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 6 2 -1.</_>
        <_>
          12 1 3 1 2.</_>
        <_>
          9 2 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 12 14 -1.</_>
        <_>
          1 10 12 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 2 -1.</_>
        <_>
          10 12 2 1 2.</_>
        <_>
          8 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 10 2 -1.</_>
        <_>
          1 9 5 1 2.</_>
        <_>
          6 10 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 3 -1.</_>
        <_>
          8 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 8 3 -1.</_>
        <_>
          6 9 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 5 3 -1.</_>
        <_>
          9 16 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 3 -1.</_>
        <_>
          8 8 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 2 -1.</_>
        <_>
          7 8 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 8 2 -1.</_>
        <_>
          5 7 4 1 2.</_>
        <_>
          9 8 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 3 3 -1.</_>
        <_>
          12 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 4 2 -1.</_>
        <_>
          4 8 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 6 9 -1.</_>
        <_>
          14 5 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 3 3 -1.</_>
        <_>
          5 9 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 3 3 -1.</_>
        <_>
          12 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 6 9 -1.</_>
        <_>
          0 5 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 3 3 6 -1.</_>
        <_>
          18 3 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 3 6 -1.</_>
        <_>
          1 3 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 14 1 2 -1.</_>
        <_>
          17 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 4 3 -1.</_>
        <_>
          6 9 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 3 3 -1.</_>
        <_>
          12 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 3 -1.</_>
        <_>
          5 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 8 -1.</_>
        <_>
          12 5 3 4 2.</_>
        <_>
          9 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 8 -1.</_>
        <_>
          5 5 3 4 2.</_>
        <_>
          8 9 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 1 4 6 -1.</_>
        <_>
          16 4 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 20 -1.</_>
        <_>
          3 0 2 20 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 3 2 -1.</_>
        <_>
          13 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 2 -1.</_>
        <_>
          6 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 1 -1.</_>
        <_>
          11 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 8 3 -1.</_>
        <_>
          4 0 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 2 5 -1.</_>
        <_>
          15 0 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 3 2 -1.</_>
        <_>
          5 1 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 15 -1.</_>
        <_>
          9 0 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 1 -1.</_>
        <_>
          7 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 4 -1.</_>
        <_>
          13 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 6 1 -1.</_>
        <_>
          7 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 2 -1.</_>
        <_>
          12 8 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 4 6 -1.</_>
        <_>
          0 4 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 2 -1.</_>
        <_>
          12 8 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 3 3 -1.</_>
        <_>
          2 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 6 10 -1.</_>
        <_>
          16 8 3 5 2.</_>
        <_>
          13 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 5 2 -1.</_>
        <_>
          0 10 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 2 -1.</_>
        <_>
          13 11 1 1 2.</_>
        <_>
          12 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 3 3 -1.</_>
        <_>
          3 16 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 2 -1.</_>
        <_>
          12 8 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 2 -1.</_>
        <_>
          5 8 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 9 9 -1.</_>
        <_>
          9 8 9 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 3 7 -1.</_>
        <_>
          6 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 5 -1.</_>
        <_>
          9 2 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 2 -1.</_>
        <_>
          6 11 1 1 2.</_>
        <_>
          7 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 15 3 2 -1.</_>
        <_>
          15 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 3 2 -1.</_>
        <_>
          2 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 6 8 -1.</_>
        <_>
          17 12 3 4 2.</_>
        <_>
          14 16 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 15 6 -1.</_>
        <_>
          7 8 5 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 18 17 -1.</_>
        <_>
          8 2 6 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 4 1 -1.</_>
        <_>
          7 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 5 -1.</_>
        <_>
          9 2 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 12 5 -1.</_>
        <_>
          7 2 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 12 4 -1.</_>
        <_>
          10 9 6 2 2.</_>
        <_>
          4 11 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 6 2 -1.</_>
        <_>
          5 15 3 1 2.</_>
        <_>
          8 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 2 3 -1.</_>
        <_>
          10 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 20 2 -1.</_>
        <_>
          0 13 10 1 2.</_>
        <_>
          10 14 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 12 8 -1.</_>
        <_>
          10 9 6 4 2.</_>
        <_>
          4 13 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 3 6 -1.</_>
        <_>
          8 16 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 2 -1.</_>
        <_>
          10 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 2 -1.</_>
        <_>
          9 12 1 1 2.</_>
        <_>
          10 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 14 4 -1.</_>
        <_>
          11 11 7 2 2.</_>
        <_>
          4 13 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 4 2 -1.</_>
        <_>
          8 6 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 3 -1.</_>
        <_>
          12 10 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 1 2 -1.</_>
        <_>
          2 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 6 12 -1.</_>
        <_>
          16 8 3 6 2.</_>
        <_>
          13 14 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 12 -1.</_>
        <_>
          1 8 3 6 2.</_>
        <_>
          4 14 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 6 10 -1.</_>
        <_>
          12 0 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 8 4 -1.</_>
        <_>
          5 11 4 2 2.</_>
        <_>
          9 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 8 4 -1.</_>
        <_>
          14 16 4 2 2.</_>
        <_>
          10 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 6 -1.</_>
        <_>
          9 7 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 4 10 -1.</_>
        <_>
          10 2 2 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 4 9 -1.</_>
        <_>
          8 1 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 19 2 1 -1.</_>
        <_>
          12 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 4 9 -1.</_>
        <_>
          3 2 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 6 4 -1.</_>
        <_>
          9 5 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 2 4 -1.</_>
        <_>
          9 6 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 2 8 -1.</_>
        <_>
          14 9 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 5 12 -1.</_>
        <_>
          7 12 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 2 6 -1.</_>
        <_>
          14 9 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 2 6 -1.</_>
        <_>
          4 9 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 10 4 -1.</_>
        <_>
          13 15 5 2 2.</_>
        <_>
          8 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 18 2 2 -1.</_>
        <_>
          7 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 6 2 -1.</_>
        <_>
          11 4 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 16 6 -1.</_>
        <_>
          2 2 16 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 6 2 -1.</_>
        <_>
          11 4 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 10 3 -1.</_>
        <_>
          4 12 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 6 2 -1.</_>
        <_>
          11 4 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 6 2 -1.</_>
        <_>
          3 4 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 7 -1.</_>
        <_>
          16 0 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 9 6 -1.</_>
        <_>
          0 16 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 3 3 -1.</_>
        <_>
          9 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 6 2 -1.</_>
        <_>
          6 6 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 1 3 -1.</_>
        <_>
          15 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 3 -1.</_>
        <_>
          5 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 2 2 -1.</_>
        <_>
          10 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 4 3 -1.</_>
        <_>
          5 1 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 7 -1.</_>
        <_>
          16 0 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 20 1 -1.</_>
        <_>
          10 0 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 1 3 -1.</_>
        <_>
          15 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 3 4 -1.</_>
        <_>
          1 4 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 3 6 -1.</_>
        <_>
          16 5 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 3 6 -1.</_>
        <_>
          1 5 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 12 6 -1.</_>
        <_>
          12 2 6 3 2.</_>
        <_>
          6 5 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 4 3 -1.</_>
        <_>
          8 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 14 6 -1.</_>
        <_>
          11 2 7 3 2.</_>
        <_>
          4 5 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 3 -1.</_>
        <_>
          9 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 2 3 -1.</_>
        <_>
          15 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 3 -1.</_>
        <_>
          8 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 1 3 -1.</_>
        <_>
          15 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 5 2 -1.</_>
        <_>
          7 14 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 6 3 -1.</_>
        <_>
          7 13 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 4 4 -1.</_>
        <_>
          5 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 3 -1.</_>
        <_>
          12 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 3 3 -1.</_>
        <_>
          7 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 5 3 6 -1.</_>
        <_>
          17 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 12 7 -1.</_>
        <_>
          7 6 4 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 5 3 6 -1.</_>
        <_>
          17 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 2 3 -1.</_>
        <_>
          3 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 5 3 6 -1.</_>
        <_>
          17 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 3 6 -1.</_>
        <_>
          2 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 18 1 -1.</_>
        <_>
          7 9 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 7 -1.</_>
        <_>
          4 9 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 8 2 -1.</_>
        <_>
          12 12 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 8 2 -1.</_>
        <_>
          0 12 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 2 3 -1.</_>
        <_>
          9 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 12 4 -1.</_>
        <_>
          4 10 6 2 2.</_>
        <_>
          10 12 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 3 7 -1.</_>
        <_>
          10 3 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 3 5 -1.</_>
        <_>
          8 2 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 4 6 -1.</_>
        <_>
          11 12 2 3 2.</_>
        <_>
          9 15 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 6 -1.</_>
        <_>
          9 7 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 4 2 -1.</_>
        <_>
          15 5 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 3 -1.</_>
        <_>
          9 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 6 4 -1.</_>
        <_>
          14 4 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 6 1 -1.</_>
        <_>
          9 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 2 3 -1.</_>
        <_>
          15 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 10 -1.</_>
        <_>
          9 7 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 6 -1.</_>
        <_>
          11 12 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 4 1 -1.</_>
        <_>
          8 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 2 2 -1.</_>
        <_>
          10 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 2 2 -1.</_>
        <_>
          8 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 2 2 -1.</_>
        <_>
          13 7 1 1 2.</_>
        <_>
          12 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 2 -1.</_>
        <_>
          5 7 1 1 2.</_>
        <_>
          6 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 14 -1.</_>
        <_>
          14 0 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 3 14 -1.</_>
        <_>
          5 0 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 14 -1.</_>
        <_>
          14 4 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 3 16 -1.</_>
        <_>
          5 2 1 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 8 10 -1.</_>
        <_>
          7 7 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 7 3 -1.</_>
        <_>
          6 15 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 10 12 -1.</_>
        <_>
          14 2 5 6 2.</_>
        <_>
          9 8 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 8 2 -1.</_>
        <_>
          6 8 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 6 -1.</_>
        <_>
          8 16 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 1 3 -1.</_>
        <_>
          6 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 4 6 -1.</_>
        <_>
          16 4 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 4 2 -1.</_>
        <_>
          6 6 2 1 2.</_>
        <_>
          8 7 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 4 6 -1.</_>
        <_>
          16 4 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 4 6 -1.</_>
        <_>
          0 4 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 6 -1.</_>
        <_>
          9 6 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 6 10 -1.</_>
        <_>
          3 9 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 6 -1.</_>
        <_>
          9 5 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 2 3 -1.</_>
        <_>
          3 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 3 2 -1.</_>
        <_>
          13 14 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 10 4 -1.</_>
        <_>
          2 16 5 2 2.</_>
        <_>
          7 18 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 10 6 -1.</_>
        <_>
          10 6 5 3 2.</_>
        <_>
          5 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 1 3 -1.</_>
        <_>
          7 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 16 6 3 -1.</_>
        <_>
          14 17 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 10 3 -1.</_>
        <_>
          7 5 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 5 4 -1.</_>
        <_>
          0 6 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 3 9 -1.</_>
        <_>
          13 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 3 9 -1.</_>
        <_>
          4 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 1 -1.</_>
        <_>
          9 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 17 -1.</_>
        <_>
          7 0 2 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 3 -1.</_>
        <_>
          10 3 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 15 4 -1.</_>
        <_>
          7 2 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 8 2 -1.</_>
        <_>
          12 2 4 1 2.</_>
        <_>
          8 3 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 6 -1.</_>
        <_>
          8 3 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 2 2 -1.</_>
        <_>
          9 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 14 -1.</_>
        <_>
          1 0 1 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 7 3 -1.</_>
        <_>
          12 1 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 1 2 -1.</_>
        <_>
          1 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 2 8 -1.</_>
        <_>
          15 12 1 4 2.</_>
        <_>
          14 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 7 3 -1.</_>
        <_>
          1 1 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 2 8 -1.</_>
        <_>
          15 12 1 4 2.</_>
        <_>
          14 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 12 -1.</_>
        <_>
          6 0 4 6 2.</_>
        <_>
          10 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 8 9 -1.</_>
        <_>
          6 4 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 2 2 -1.</_>
        <_>
          5 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 6 6 -1.</_>
        <_>
          16 14 3 3 2.</_>
        <_>
          13 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 20 2 -1.</_>
        <_>
          0 17 10 1 2.</_>
        <_>
          10 18 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 2 6 -1.</_>
        <_>
          11 3 1 3 2.</_>
        <_>
          10 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 6 2 -1.</_>
        <_>
          8 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 13 -1.</_>
        <_>
          10 7 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 10 5 -1.</_>
        <_>
          10 15 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 4 10 -1.</_>
        <_>
          10 4 2 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 1 -1.</_>
        <_>
          6 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 7 -1.</_>
        <_>
          10 3 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 6 7 -1.</_>
        <_>
          7 3 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 18 5 -1.</_>
        <_>
          7 7 6 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 4 3 -1.</_>
        <_>
          5 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 12 6 -1.</_>
        <_>
          14 14 6 3 2.</_>
        <_>
          8 17 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 20 4 -1.</_>
        <_>
          0 13 10 2 2.</_>
        <_>
          10 15 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 14 2 -1.</_>
        <_>
          11 5 7 1 2.</_>
        <_>
          4 6 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 10 12 -1.</_>
        <_>
          1 2 5 6 2.</_>
        <_>
          6 8 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 14 3 -1.</_>
        <_>
          6 2 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 2 3 -1.</_>
        <_>
          8 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 3 2 -1.</_>
        <_>
          10 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 4 2 -1.</_>
        <_>
          5 15 2 1 2.</_>
        <_>
          7 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 1 3 -1.</_>
        <_>
          10 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 4 4 -1.</_>
        <_>
          8 16 2 2 2.</_>
        <_>
          10 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 8 6 -1.</_>
        <_>
          6 14 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 5 2 -1.</_>
        <_>
          2 14 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 6 6 -1.</_>
        <_>
          16 14 3 3 2.</_>
        <_>
          13 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 18 4 -1.</_>
        <_>
          7 9 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 6 6 -1.</_>
        <_>
          16 14 3 3 2.</_>
        <_>
          13 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 1 6 -1.</_>
        <_>
          0 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 15 20 -1.</_>
        <_>
          5 10 15 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 6 6 -1.</_>
        <_>
          1 14 3 3 2.</_>
        <_>
          4 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 6 -1.</_>
        <_>
          10 14 2 3 2.</_>
        <_>
          8 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 2 1 -1.</_>
        <_>
          8 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 3 2 -1.</_>
        <_>
          10 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 3 2 -1.</_>
        <_>
          9 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 4 6 -1.</_>
        <_>
          14 14 2 3 2.</_>
        <_>
          12 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 4 6 -1.</_>
        <_>
          4 14 2 3 2.</_>
        <_>
          6 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 2 6 -1.</_>
        <_>
          14 14 1 3 2.</_>
        <_>
          13 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 2 6 -1.</_>
        <_>
          5 14 1 3 2.</_>
        <_>
          6 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 12 -1.</_>
        <_>
          7 4 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 12 2 -1.</_>
        <_>
          4 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 3 13 -1.</_>
        <_>
          11 3 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 3 13 -1.</_>
        <_>
          8 3 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 3 -1.</_>
        <_>
          10 9 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 3 2 -1.</_>
        <_>
          4 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 6 8 -1.</_>
        <_>
          16 12 3 4 2.</_>
        <_>
          13 16 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 5 -1.</_>
        <_>
          9 6 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 2 7 -1.</_>
        <_>
          17 11 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 8 2 -1.</_>
        <_>
          7 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 8 3 -1.</_>
        <_>
          6 10 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 4 3 -1.</_>
        <_>
          4 4 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 3 -1.</_>
        <_>
          11 4 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 17 12 -1.</_>
        <_>
          1 8 17 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 3 -1.</_>
        <_>
          11 4 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 6 3 -1.</_>
        <_>
          4 9 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 5 3 -1.</_>
        <_>
          12 4 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 2 7 -1.</_>
        <_>
          2 11 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 2 8 -1.</_>
        <_>
          16 12 1 4 2.</_>
        <_>
          15 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 11 3 -1.</_>
        <_>
          4 9 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 6 2 -1.</_>
        <_>
          12 13 3 1 2.</_>
        <_>
          9 14 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 4 3 -1.</_>
        <_>
          6 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 3 -1.</_>
        <_>
          10 12 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 3 3 -1.</_>
        <_>
          5 4 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 2 3 -1.</_>
        <_>
          9 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 16 3 -1.</_>
        <_>
          0 3 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 2 8 -1.</_>
        <_>
          16 12 1 4 2.</_>
        <_>
          15 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 2 8 -1.</_>
        <_>
          3 12 1 4 2.</_>
        <_>
          4 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 13 3 6 -1.</_>
        <_>
          14 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 3 6 -1.</_>
        <_>
          3 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 10 2 -1.</_>
        <_>
          11 5 5 1 2.</_>
        <_>
          6 6 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 14 6 -1.</_>
        <_>
          2 17 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 1 3 -1.</_>
        <_>
          10 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 2 2 -1.</_>
        <_>
          4 16 1 1 2.</_>
        <_>
          5 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 2 3 -1.</_>
        <_>
          10 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 20 2 -1.</_>
        <_>
          0 17 10 1 2.</_>
        <_>
          10 18 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 1 3 -1.</_>
        <_>
          13 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 3 2 -1.</_>
        <_>
          9 13 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 3 -1.</_>
        <_>
          13 2 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 18 2 2 -1.</_>
        <_>
          3 18 1 1 2.</_>
        <_>
          4 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 3 4 -1.</_>
        <_>
          10 16 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 1 3 -1.</_>
        <_>
          6 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 5 2 -1.</_>
        <_>
          13 2 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 2 -1.</_>
        <_>
          7 14 3 1 2.</_>
        <_>
          10 15 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 4 -1.</_>
        <_>
          12 3 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 12 6 -1.</_>
        <_>
          5 13 4 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 11 5 2 -1.</_>
        <_>
          14 12 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 14 4 -1.</_>
        <_>
          2 15 7 2 2.</_>
        <_>
          9 17 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 14 2 -1.</_>
        <_>
          10 7 7 1 2.</_>
        <_>
          3 8 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 4 2 -1.</_>
        <_>
          1 12 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 14 -1.</_>
        <_>
          16 0 2 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 1 3 -1.</_>
        <_>
          4 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 14 -1.</_>
        <_>
          16 0 2 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 3 7 -1.</_>
        <_>
          2 10 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 9 2 -1.</_>
        <_>
          8 13 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 20 1 -1.</_>
        <_>
          10 6 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 4 4 -1.</_>
        <_>
          8 4 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 2 -1.</_>
        <_>
          0 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 10 9 -1.</_>
        <_>
          5 6 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 4 10 -1.</_>
        <_>
          15 2 2 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 7 -1.</_>
        <_>
          9 2 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 12 1 -1.</_>
        <_>
          11 4 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 9 1 -1.</_>
        <_>
          6 4 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 1 4 -1.</_>
        <_>
          15 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 6 4 -1.</_>
        <_>
          7 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 9 1 6 -1.</_>
        <_>
          15 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 6 3 -1.</_>
        <_>
          7 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 2 16 -1.</_>
        <_>
          15 3 1 8 2.</_>
        <_>
          14 11 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 1 6 -1.</_>
        <_>
          4 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 5 2 -1.</_>
        <_>
          12 2 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 18 4 2 -1.</_>
        <_>
          6 18 2 1 2.</_>
        <_>
          8 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 16 10 -1.</_>
        <_>
          10 4 8 5 2.</_>
        <_>
          2 9 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 1 10 -1.</_>
        <_>
          6 10 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 15 2 -1.</_>
        <_>
          9 8 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 15 2 -1.</_>
        <_>
          6 8 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 3 6 -1.</_>
        <_>
          9 7 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 8 2 -1.</_>
        <_>
          9 7 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 2 3 -1.</_>
        <_>
          9 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 16 3 -1.</_>
        <_>
          1 1 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 7 2 -1.</_>
        <_>
          11 3 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 10 18 -1.</_>
        <_>
          5 7 10 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 4 3 2 -1.</_>
        <_>
          18 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 1 3 -1.</_>
        <_>
          8 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 14 6 -1.</_>
        <_>
          3 16 14 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 3 4 -1.</_>
        <_>
          1 2 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 5 2 -1.</_>
        <_>
          12 2 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 5 2 -1.</_>
        <_>
          3 2 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 3 -1.</_>
        <_>
          10 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 2 3 -1.</_>
        <_>
          8 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 2 3 -1.</_>
        <_>
          14 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 2 3 -1.</_>
        <_>
          7 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 10 4 -1.</_>
        <_>
          10 6 5 2 2.</_>
        <_>
          5 8 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 1 6 -1.</_>
        <_>
          9 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 2 -1.</_>
        <_>
          11 12 1 1 2.</_>
        <_>
          10 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 2 3 -1.</_>
        <_>
          4 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 6 6 -1.</_>
        <_>
          14 6 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 2 3 -1.</_>
        <_>
          8 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 4 4 6 -1.</_>
        <_>
          16 6 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 4 6 -1.</_>
        <_>
          0 6 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 2 3 -1.</_>
        <_>
          14 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 8 1 -1.</_>
        <_>
          8 9 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 3 -1.</_>
        <_>
          8 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 10 6 -1.</_>
        <_>
          5 14 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 1 2 -1.</_>
        <_>
          11 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 2 -1.</_>
        <_>
          8 16 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 8 8 -1.</_>
        <_>
          10 9 4 4 2.</_>
        <_>
          6 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 4 6 -1.</_>
        <_>
          7 12 2 3 2.</_>
        <_>
          9 15 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 3 1 -1.</_>
        <_>
          11 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 10 -1.</_>
        <_>
          9 7 1 5 2.</_>
        <_>
          10 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 6 -1.</_>
        <_>
          10 0 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 2 6 -1.</_>
        <_>
          3 13 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 12 1 2 -1.</_>
        <_>
          16 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 6 6 -1.</_>
        <_>
          1 14 3 3 2.</_>
        <_>
          4 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 3 6 -1.</_>
        <_>
          14 1 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 2 2 -1.</_>
        <_>
          8 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 3 3 -1.</_>
        <_>
          10 9 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 3 -1.</_>
        <_>
          8 8 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 3 -1.</_>
        <_>
          14 0 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 9 -1.</_>
        <_>
          7 0 6 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 4 15 -1.</_>
        <_>
          11 5 2 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 4 15 -1.</_>
        <_>
          7 5 2 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 3 -1.</_>
        <_>
          14 0 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 2 3 -1.</_>
        <_>
          5 0 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 2 -1.</_>
        <_>
          12 12 1 1 2.</_>
        <_>
          11 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 2 2 -1.</_>
        <_>
          7 12 1 1 2.</_>
        <_>
          8 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 4 -1.</_>
        <_>
          13 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 3 3 -1.</_>
        <_>
          4 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 4 2 -1.</_>
        <_>
          12 8 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 3 2 -1.</_>
        <_>
          9 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 3 2 -1.</_>
        <_>
          10 9 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 3 2 -1.</_>
        <_>
          9 9 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 4 -1.</_>
        <_>
          13 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 3 4 -1.</_>
        <_>
          6 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 12 4 -1.</_>
        <_>
          10 14 6 2 2.</_>
        <_>
          4 16 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 2 3 -1.</_>
        <_>
          8 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 3 8 -1.</_>
        <_>
          10 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 4 8 -1.</_>
        <_>
          8 10 2 4 2.</_>
        <_>
          10 14 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 3 1 -1.</_>
        <_>
          11 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 1 6 -1.</_>
        <_>
          9 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 3 1 -1.</_>
        <_>
          11 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 3 1 -1.</_>
        <_>
          8 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 15 14 -1.</_>
        <_>
          5 9 15 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 2 10 -1.</_>
        <_>
          2 1 1 5 2.</_>
        <_>
          3 6 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 14 2 3 -1.</_>
        <_>
          14 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 3 3 -1.</_>
        <_>
          3 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 4 3 3 -1.</_>
        <_>
          17 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 3 3 -1.</_>
        <_>
          0 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 6 2 -1.</_>
        <_>
          16 5 3 1 2.</_>
        <_>
          13 6 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 19 12 1 -1.</_>
        <_>
          8 19 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 4 -1.</_>
        <_>
          12 14 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 1 3 -1.</_>
        <_>
          3 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 6 4 -1.</_>
        <_>
          11 16 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 3 10 -1.</_>
        <_>
          3 10 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 8 2 4 -1.</_>
        <_>
          12 8 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 4 -1.</_>
        <_>
          7 8 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 2 3 -1.</_>
        <_>
          10 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 10 3 -1.</_>
        <_>
          10 1 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 3 2 -1.</_>
        <_>
          11 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 9 2 -1.</_>
        <_>
          8 6 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 2 -1.</_>
        <_>
          9 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 16 6 -1.</_>
        <_>
          2 11 8 3 2.</_>
        <_>
          10 14 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 2 2 -1.</_>
        <_>
          13 7 1 1 2.</_>
        <_>
          12 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 3 -1.</_>
        <_>
          9 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 2 -1.</_>
        <_>
          10 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 8 12 -1.</_>
        <_>
          5 7 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 2 -1.</_>
        <_>
          13 6 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 2 -1.</_>
        <_>
          5 6 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 3 -1.</_>
        <_>
          12 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 2 3 -1.</_>
        <_>
          4 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 3 -1.</_>
        <_>
          12 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 3 3 -1.</_>
        <_>
          5 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 6 -1.</_>
        <_>
          10 14 1 3 2.</_>
        <_>
          9 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 3 2 -1.</_>
        <_>
          9 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 6 -1.</_>
        <_>
          11 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 6 -1.</_>
        <_>
          7 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 1 2 -1.</_>
        <_>
          13 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 10 2 -1.</_>
        <_>
          0 3 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 1 2 -1.</_>
        <_>
          13 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 2 -1.</_>
        <_>
          5 7 1 1 2.</_>
        <_>
          6 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 7 -1.</_>
        <_>
          13 5 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 1 2 -1.</_>
        <_>
          6 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 7 -1.</_>
        <_>
          12 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 2 16 -1.</_>
        <_>
          0 3 1 8 2.</_>
        <_>
          1 11 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 7 -1.</_>
        <_>
          12 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 3 7 -1.</_>
        <_>
          7 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 8 4 -1.</_>
        <_>
          11 16 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 8 4 -1.</_>
        <_>
          5 16 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 7 -1.</_>
        <_>
          13 5 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 7 -1.</_>
        <_>
          6 5 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 2 14 -1.</_>
        <_>
          18 13 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 4 -1.</_>
        <_>
          6 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 1 2 -1.</_>
        <_>
          14 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 18 6 -1.</_>
        <_>
          0 1 9 3 2.</_>
        <_>
          9 4 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 1 2 -1.</_>
        <_>
          14 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 2 14 -1.</_>
        <_>
          0 13 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 3 12 -1.</_>
        <_>
          18 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 18 3 -1.</_>
        <_>
          0 7 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 14 16 -1.</_>
        <_>
          6 8 14 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 12 -1.</_>
        <_>
          1 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 7 -1.</_>
        <_>
          14 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 1 2 -1.</_>
        <_>
          5 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 6 6 -1.</_>
        <_>
          14 6 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 7 2 -1.</_>
        <_>
          5 8 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 6 9 -1.</_>
        <_>
          8 9 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 6 1 -1.</_>
        <_>
          7 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 6 4 -1.</_>
        <_>
          16 0 3 2 2.</_>
        <_>
          13 2 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 18 12 -1.</_>
        <_>
          1 6 18 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 17 12 -1.</_>
        <_>
          3 6 17 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 7 3 -1.</_>
        <_>
          5 15 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 1 3 -1.</_>
        <_>
          10 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 3 3 -1.</_>
        <_>
          3 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 6 6 -1.</_>
        <_>
          14 6 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 6 6 -1.</_>
        <_>
          0 6 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 3 -1.</_>
        <_>
          12 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 4 3 -1.</_>
        <_>
          4 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 2 6 -1.</_>
        <_>
          18 2 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 4 9 -1.</_>
        <_>
          10 1 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 8 2 -1.</_>
        <_>
          6 6 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 4 2 -1.</_>
        <_>
          6 5 2 1 2.</_>
        <_>
          8 6 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 2 3 -1.</_>
        <_>
          10 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 1 3 -1.</_>
        <_>
          9 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 2 -1.</_>
        <_>
          9 11 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 4 3 -1.</_>
        <_>
          0 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 6 -1.</_>
        <_>
          6 3 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 4 -1.</_>
        <_>
          1 0 3 2 2.</_>
        <_>
          4 2 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 7 -1.</_>
        <_>
          14 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 2 2 -1.</_>
        <_>
          9 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 6 10 -1.</_>
        <_>
          11 9 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 19 2 -1.</_>
        <_>
          0 11 19 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 8 9 -1.</_>
        <_>
          9 8 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 3 7 -1.</_>
        <_>
          5 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 4 12 -1.</_>
        <_>
          10 6 2 6 2.</_>
        <_>
          8 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 6 4 -1.</_>
        <_>
          0 4 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 3 -1.</_>
        <_>
          8 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 3 7 -1.</_>
        <_>
          9 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 3 4 -1.</_>
        <_>
          10 5 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 3 4 -1.</_>
        <_>
          9 5 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 1 -1.</_>
        <_>
          9 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 4 -1.</_>
        <_>
          7 14 2 2 2.</_>
        <_>
          9 16 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 4 6 -1.</_>
        <_>
          15 14 2 3 2.</_>
        <_>
          13 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 1 8 -1.</_>
        <_>
          7 12 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 2 8 -1.</_>
        <_>
          17 0 1 4 2.</_>
        <_>
          16 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 2 8 -1.</_>
        <_>
          2 0 1 4 2.</_>
        <_>
          3 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 14 3 -1.</_>
        <_>
          6 2 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 3 10 -1.</_>
        <_>
          7 14 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 2 -1.</_>
        <_>
          9 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 8 -1.</_>
        <_>
          7 11 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 6 -1.</_>
        <_>
          9 10 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 3 3 -1.</_>
        <_>
          7 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 2 -1.</_>
        <_>
          9 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 18 2 -1.</_>
        <_>
          6 1 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 14 -1.</_>
        <_>
          7 8 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 18 1 -1.</_>
        <_>
          7 9 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 2 -1.</_>
        <_>
          9 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 2 9 -1.</_>
        <_>
          10 3 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 14 2 3 -1.</_>
        <_>
          18 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 3 1 -1.</_>
        <_>
          8 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 3 4 -1.</_>
        <_>
          11 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 3 6 -1.</_>
        <_>
          8 14 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 3 4 -1.</_>
        <_>
          11 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 3 4 -1.</_>
        <_>
          8 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 6 9 -1.</_>
        <_>
          7 12 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 2 3 -1.</_>
        <_>
          0 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 1 2 -1.</_>
        <_>
          11 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 8 3 -1.</_>
        <_>
          8 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 20 6 -1.</_>
        <_>
          0 4 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 1 3 -1.</_>
        <_>
          9 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 3 -1.</_>
        <_>
          8 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 14 4 -1.</_>
        <_>
          0 17 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 18 6 -1.</_>
        <_>
          1 17 18 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 6 -1.</_>
        <_>
          0 0 5 3 2.</_>
        <_>
          5 3 5 3 2.</_></rects></_></features></cascade>
</opencv_storage>
