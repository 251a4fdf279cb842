# Model-labelled captions, as a child would say them. SET.EMOJI holds in that set only.
🐄: krowa
🐖: świnka
🐑: owca
🐐: koza
🐎: koń
🐓: kogut
🐥: kurczaczek
🦆: kaczka
🐕: pies
🐈: kot
🐇: królik
🐁: mysz
🦉: sowa
🐝: pszczoła
🐸: żaba
🦊: lis
🚜: traktor
🧑‍🌾: rolnik
🪣: wiaderko
🪏: łopata
👢: kozak
🥚: jajko
🥛: mleko
🧀: ser
🍯: miód
🍎: jabłko
🍓: truskawka
🥕: marchewka
🌽: kukurydza
🌻: słonecznik
🌳: drzewo
🦁: lew
🐅: tygrys
🐘: słoń
🦒: żyrafa
🦓: zebra
🐒: małpa
🦍: goryl
🐼: panda
🐨: koala
🦘: kangur
🦛: hipopotam
🦏: nosorożec
🐪: wielbłąd
🐊: krokodyl
🐍: wąż
🐢: żółw
🐧: pingwin
🦩: flaming
🦜: papuga
🦚: paw
🦥: leniwiec
🦇: nietoperz
🦌: jeleń
🐻: niedźwiedź
🦭: foka
🦔: jeż
🦅: orzeł
🦨: skunks
🐬: delfin
🐋: wieloryb
🦈: rekin
🐟: ryba
🐡: rozdymka
🐙: ośmiornica
🦀: krab
🦞: homar
🪼: meduza
🐻‍❄️: miś polarny
🐚: muszla
🪸: koralowiec
🌊: fala
🫧: bąbelki
⚓: kotwica
⛵: żaglówka
🚢: statek
🤿: maska do nurkowania
🏝️: wyspa
🛟: koło ratunkowe
🪨: kamień
🛙: latarnia morska
🪎: skarb
🐞: biedronka
🦋: motyl
🐛: gąsienica
🐌: ślimak
🐜: mrówka
🕷️: pająk
🪱: dżdżownica
🦗: konik polny
🪰: mucha
🕸️: pajęczyna
🐦: ptak
🐿️: wiewiórka
🦎: jaszczurka
🌷: tulipan
🍄: muchomor
🍂: liście
🍀: koniczyna
🪺: gniazdo
🪵: pieniek
🪴: roślina
☀️: słońce
🌧️: deszcz
🌰: kasztan
🍐: gruszka
🍊: pomarańcza
🍋: cytryna
🍌: banan
🍉: arbuz
🍇: winogrona
🍒: wiśnie
🍍: ananas
🥥: kokos
🥝: kiwi
🥑: awokado
🥦: brokuł
🥒: ogórek
🥬: sałata
🫑: papryka
🍆: bakłażan
🥔: ziemniak
🧅: cebula
🫛: groszek
🫘: fasola
🍄‍🟫: grzyb
🍞: chleb
🥐: rogalik
🍳: jajko sadzone
🥞: naleśniki
🧇: gofr
🍗: udko
🍔: hamburger
🍟: frytki
🍕: pizza
🌭: hot dog
🥪: kanapka
🌮: taco
🍝: spaghetti
🍚: ryż
🥗: sałatka
🍣: sushi
🍿: popcorn
🥨: precel
🍦: lody
🍩: pączek
🍪: ciastko
🍰: ciasto
🍫: czekolada
🍭: lizak
🧃: sok
🥧: placek
🚗: samochód
🚓: radiowóz
🚑: karetka
🚒: wóz strażacki
🚌: autobus
🚚: ciężarówka
🏎️: wyścigówka
🏍️: motocykl
🚲: rower
🛴: hulajnoga
🛹: deskorolka
🛼: wrotka
🚂: pociąg
🚡: kolejka linowa
✈️: samolot
🚁: helikopter
🚀: rakieta
🛸: latający talerz
🪂: spadochron
🛶: kajak
🛷: sanki
🦽: wózek inwalidzki
🏗️: dźwig
🚦: światła
⛽: stacja benzynowa
👕: koszulka
👔: krawat
👖: spodnie
🩳: spodenki
👗: sukienka
🧥: płaszcz
🦺: kamizelka
🩱: strój kąpielowy
🧦: skarpetki
🧤: rękawiczki
🧣: szalik
🧢: czapka
👒: kapelusz
🎩: cylinder
👑: korona
⛑️: kask
👟: but sportowy
👠: but na obcasie
🩴: klapek
🩰: baletki
⛸️: łyżwa
👓: okulary
⌚: zegarek
💍: pierścionek
🎀: kokarda
👜: torebka
🎒: plecak
☂️: parasol
🧳: walizka
🏠: dom
🚪: drzwi
🪟: okno
🔑: klucz
🛏️: łóżko
🛋️: kanapa
🪑: krzesło
🛁: wanna
🚽: sedes
🧻: papier toaletowy
🧼: mydło
🪥: szczoteczka
🪞: lustro
🧹: miotła
🧺: koszyk
🪜: drabina
💡: żarówka
📺: telewizor
☎️: telefon
⏰: budzik
📚: książki
🖼️: obraz
🧸: miś
🥄: łyżka
🫖: dzbanek
☕: filiżanka
🍽️: talerz
✂️: nożyczki
🕯️: świeczka
⛱️: parasol plażowy
🕶️: ciemne okulary
🪁: latawiec
🎡: diabelski młyn
🌴: palma
📷: aparat
⛺: namiot
🔥: ogień
🔦: latarka
🥾: but górski
🧭: kompas
🗺️: mapa
🎣: wędka
🎸: gitara
🌲: świerk
⛰️: góra
🌙: księżyc
⭐: gwiazda
🎅: Mikołaj
🎄: choinka
🎁: prezent
⛄: bałwan
🔔: dzwonek
❄️: śnieżynka
👼: aniołek
🍬: cukierek
🥁: bębenek
🎺: trąbka
✉️: list
⛪: kościół
🎃: dynia
👻: duch
🧙‍♀️: czarownica
🧛: wampir
🤖: robot
💀: czaszka
🦴: kość
🐈‍⬛: czarny kot
🐺: wilk
🐀: szczur
🪄: różdżka
🔮: szklana kula
⚡: piorun
🏰: zamek
👀: oczy
🌸: kwiatek
🌱: kiełek
🌈: tęcza
🧁: babeczka
🎂: tort
🎈: balon
🎉: konfetti
🤡: klaun
🎵: muzyka
🎤: mikrofon
🦄: jednorożec
🦖: dinozaur
⚽: piłka
🎲: kostka
🧩: puzzle
🖍️: kredka
farm.🏡: dom
seaside.🧴: krem do opalania
seaside.🏐: piłka
camping.🚐: kamper
christmas.🦌: renifer
halloween.🧪: eliksir
halloween.🏚️: straszny dom
birthday.💌: laurka

# In no set, but Unicode's name for each is a caption above.
☘️: trójlistna koniczyna
♌: znak Lwa
🍨: deser lodowy
🚆: pociąg elektryczny
