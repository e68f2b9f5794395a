%YAML:1.0
---
hog: !!opencv-object-detector-hog
   winSize: [ 6, 4 ]
   blockSize: [ 4, 4 ]
   blockStride: [ 2, 2 ]
   cellSize: [ 4, 4 ]
   nbins: 2
   winSigma: 1.
   L2HysThreshold: 0.2
   gammaCorrection: 1
   signedGradient: 0
   objectBox: [ 1, 1, 4, 2 ]
   SVMDetector: [ 0.5, -1, 1, 2, -0.5 ]
