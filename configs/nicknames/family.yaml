# Calls fit for a five-year-old. Each rhymes with its number, looks like it or says something about it.
1: Have some fun
2: One little duck
3: Cup of tea
4: Knock at the door
5: Bees in a hive
6: Half a dozen
7: Lucky seven
8: Garden gate
9: Rise and shine
10: A big red hen
11: Two tall candles
12: One dozen
13: A baker's dozen
14: Valentine's Day
15: A jumping bean
16: Squeaky clean
17: Dancing queen
18: A time machine
19: A tambourine
20: Fingers and toes
21: A currant bun
22: Two little ducks
23: A buzzy bee
24: Two dozen
25: Duck and dive
26: Pick and mix
27: A duck and a flag
28: A duck and a snowman
29: The washing line
30: Little Bertie
31: Get up and run
32: Buckle my shoe
33: Climb a tree
34: Ask for more
35: Jump and jive
36: Three dozen
37: A trip to Devon
38: Roller skate
39: A porcupine
40: Fit and sporty
41: Time for fun
42: Winnie-the-Pooh
43: Sail the sea
44: Hear the lion roar
45: Halfway there
46: Up to tricks
47: Pancakes for Kevin
48: Four dozen
49: Stand in line
50: Half a century
51: Here comes the sun
52: Weeks in a year
53: Stuck in the tree
54: Clean the floor
55: Two high fives
56: Fluffy chicks
57: Five, six, seven
58: Peas on a plate
59: The Brighton line
60: Five dozen
61: Baker's bun
62: Tickety-boo
63: Tickle me
64: A dinosaur
65: Go for a drive
66: Clickety-click
67: Say hello to Evan
68: Don't be late
69: Either way up
70: Seven tens
71: Beat the drum
72: Six dozen
73: Queen bee
74: An apple core
75: Splash and dive
76: Magic tricks
77: Two hockey sticks
78: Feeling great
79: A tall green pine
80: Ahoy there, matey
81: Stop and run
82: A kangaroo
83: Time for tea
84: Seven dozen
85: The train will arrive
86: Building bricks
87: A snowman and a flag
88: Two snowmen
89: Nearly there
90: Top of the shop
