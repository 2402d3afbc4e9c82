[M2] (lifefate)
#R B36/S23
#G 1000000000000000000000
#N Glider
#O Richard Guy
#C The smallest ship.
$$$..*$...*$.***$
4 0 0 0 1
5 0 2 0 0
6 0 0 3 0
