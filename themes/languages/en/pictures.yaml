# Model-labelled captions, as a child would say them. SET.EMOJI holds in that set only.
🐄: cow
🐖: pig
🐑: sheep
🐐: goat
🐎: horse
🐓: cockerel
🐥: chick
🦆: duck
🐕: dog
🐈: cat
🐇: rabbit
🐁: mouse
🦉: owl
🐝: bee
🐸: frog
🦊: fox
🚜: tractor
🧑‍🌾: farmer
🪣: bucket
🪏: spade
👢: boot
🥚: egg
🥛: milk
🧀: cheese
🍯: honey
🍎: apple
🍓: strawberry
🥕: carrot
🌽: sweetcorn
🌻: sunflower
🌳: tree
🦁: lion
🐅: tiger
🐘: elephant
🦒: giraffe
🦓: zebra
🐒: monkey
🦍: gorilla
🐼: panda
🐨: koala
🦘: kangaroo
🦛: hippo
🦏: rhino
🐪: camel
🐊: crocodile
🐍: snake
🐢: turtle
🐧: penguin
🦩: flamingo
🦜: parrot
🦚: peacock
🦥: sloth
🦇: bat
🦌: deer
🐻: bear
🦭: seal
🦔: hedgehog
🦅: eagle
🦨: skunk
🐬: dolphin
🐋: whale
🦈: shark
🐟: fish
🐡: pufferfish
🐙: octopus
🦀: crab
🦞: lobster
🪼: jellyfish
🐻‍❄️: polar bear
🐚: shell
🪸: coral
🌊: wave
🫧: bubbles
⚓: anchor
⛵: sailing boat
🚢: ship
🤿: snorkel
🏝️: island
🛟: life ring
🪨: rock
🛙: lighthouse
🪎: treasure
🐞: ladybird
🦋: butterfly
🐛: caterpillar
🐌: snail
🐜: ant
🕷️: spider
🪱: worm
🦗: grasshopper
🪰: fly
🕸️: web
🐦: bird
🐿️: squirrel
🦎: lizard
🌷: tulip
🍄: toadstool
🍂: leaves
🍀: clover
🪺: nest
🪵: log
🪴: plant
☀️: sun
🌧️: rain
🌰: conker
🍐: pear
🍊: orange
🍋: lemon
🍌: banana
🍉: watermelon
🍇: grapes
🍒: cherries
🍍: pineapple
🥥: coconut
🥝: kiwi
🥑: avocado
🥦: broccoli
🥒: cucumber
🥬: lettuce
🫑: pepper
🍆: aubergine
🥔: potato
🧅: onion
🫛: peas
🫘: beans
🍄‍🟫: mushroom
🍞: bread
🥐: croissant
🍳: fried egg
🥞: pancakes
🧇: waffle
🍗: chicken leg
🍔: burger
🍟: chips
🍕: pizza
🌭: hot dog
🥪: sandwich
🌮: taco
🍝: spaghetti
🍚: rice
🥗: salad
🍣: sushi
🍿: popcorn
🥨: pretzel
🍦: ice cream
🍩: doughnut
🍪: biscuit
🍰: cake
🍫: chocolate
🍭: lollipop
🧃: juice
🥧: pie
🚗: car
🚓: police car
🚑: ambulance
🚒: fire engine
🚌: bus
🚚: lorry
🏎️: racing car
🏍️: motorbike
🚲: bike
🛴: scooter
🛹: skateboard
🛼: roller skate
🚂: train
🚡: cable car
✈️: plane
🚁: helicopter
🚀: rocket
🛸: flying saucer
🪂: parachute
🛶: canoe
🛷: sledge
🦽: wheelchair
🏗️: crane
🚦: traffic lights
⛽: petrol pump
👕: T-shirt
👔: tie
👖: trousers
🩳: shorts
👗: dress
🧥: coat
🦺: safety vest
🩱: swimsuit
🧦: socks
🧤: gloves
🧣: scarf
🧢: cap
👒: sun hat
🎩: top hat
👑: crown
⛑️: helmet
👟: trainer
👠: high heel
🩴: flip-flop
🩰: ballet shoes
⛸️: ice skate
👓: glasses
⌚: watch
💍: ring
🎀: bow
👜: handbag
🎒: backpack
☂️: umbrella
🧳: suitcase
🏠: house
🚪: door
🪟: window
🔑: key
🛏️: bed
🛋️: sofa
🪑: chair
🛁: bath
🚽: toilet
🧻: toilet roll
🧼: soap
🪥: toothbrush
🪞: mirror
🧹: broom
🧺: basket
🪜: ladder
💡: light bulb
📺: TV
☎️: phone
⏰: clock
📚: books
🖼️: painting
🧸: teddy
🥄: spoon
🫖: teapot
☕: cup
🍽️: plate
✂️: scissors
🕯️: candle
⛱️: beach umbrella
🕶️: sunglasses
🪁: kite
🎡: big wheel
🌴: palm tree
📷: camera
⛺: tent
🔥: fire
🔦: torch
🥾: walking boot
🧭: compass
🗺️: map
🎣: fishing rod
🎸: guitar
🌲: pine tree
⛰️: mountain
🌙: moon
⭐: star
🎅: Father Christmas
🎄: Christmas tree
🎁: present
⛄: snowman
🔔: bell
❄️: snowflake
👼: angel
🍬: sweet
🥁: drum
🎺: trumpet
✉️: letter
⛪: church
🎃: pumpkin
👻: ghost
🧙‍♀️: witch
🧛: vampire
🤖: robot
💀: skull
🦴: bone
🐈‍⬛: black cat
🐺: wolf
🐀: rat
🪄: magic wand
🔮: crystal ball
⚡: lightning
🏰: castle
👀: eyes
🌸: blossom
🌱: seedling
🌈: rainbow
🧁: cupcake
🎂: birthday cake
🎈: balloon
🎉: party popper
🤡: clown
🎵: music
🎤: microphone
🦄: unicorn
🦖: dinosaur
⚽: football
🎲: dice
🧩: jigsaw
🖍️: crayon
farm.🏡: farmhouse
seaside.🧴: sun cream
seaside.🏐: ball
camping.🚐: camper van
christmas.🦌: reindeer
halloween.🧪: potion
halloween.🏚️: spooky house
birthday.💌: card

# In no set, but Unicode's name for each is a caption above.
☃️: snowman in the snow
🌼: daisy
🍨: sundae
🚆: electric train
