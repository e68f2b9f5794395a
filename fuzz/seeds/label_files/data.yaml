path: .
kpt_shape: [1, 3]
names:
  0: a
  1: b
