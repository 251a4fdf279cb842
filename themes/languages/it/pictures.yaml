# Model-labelled captions, as a child would say them. SET.EMOJI holds in that set only.
🐄: mucca
🐖: maiale
🐑: pecora
🐐: capra
🐎: cavallo
🐓: gallo
🐥: pulcino
🦆: anatra
🐕: cane
🐈: gatto
🐇: coniglio
🐁: topo
🦉: gufo
🐝: ape
🐸: rana
🦊: volpe
🚜: trattore
🧑‍🌾: contadino
🪣: secchiello
🪏: pala
👢: stivale
🥚: uovo
🥛: latte
🧀: formaggio
🍯: miele
🍎: mela
🍓: fragola
🥕: carota
🌽: pannocchia
🌻: girasole
🌳: albero
🦁: leone
🐅: tigre
🐘: elefante
🦒: giraffa
🦓: zebra
🐒: scimmia
🦍: gorilla
🐼: panda
🐨: koala
🦘: canguro
🦛: ippopotamo
🦏: rinoceronte
🐪: cammello
🐊: coccodrillo
🐍: serpente
🐢: tartaruga
🐧: pinguino
🦩: fenicottero
🦜: pappagallo
🦚: pavone
🦥: bradipo
🦇: pipistrello
🦌: cervo
🐻: orso
🦭: foca
🦔: riccio
🦅: aquila
🦨: puzzola
🐬: delfino
🐋: balena
🦈: squalo
🐟: pesce
🐡: pesce palla
🐙: polpo
🦀: granchio
🦞: aragosta
🪼: medusa
🐻‍❄️: orso polare
🐚: conchiglia
🪸: corallo
🌊: onda
🫧: bolle
⚓: ancora
⛵: barca a vela
🚢: nave
🤿: maschera da sub
🏝️: isola
🛟: salvagente
🪨: sasso
🛙: faro
🪎: tesoro
🐞: coccinella
🦋: farfalla
🐛: bruco
🐌: lumaca
🐜: formica
🕷️: ragno
🪱: verme
🦗: cavalletta
🪰: mosca
🕸️: ragnatela
🐦: uccellino
🐿️: scoiattolo
🦎: lucertola
🌷: tulipano
🍄: fungo rosso
🍂: foglie
🍀: quadrifoglio
🪺: nido
🪵: tronco
🪴: pianta
☀️: sole
🌧️: pioggia
🌰: castagna
🍐: pera
🍊: arancia
🍋: limone
🍌: banana
🍉: anguria
🍇: uva
🍒: ciliegie
🍍: ananas
🥥: cocco
🥝: kiwi
🥑: avocado
🥦: broccolo
🥒: cetriolo
🥬: lattuga
🫑: peperone
🍆: melanzana
🥔: patata
🧅: cipolla
🫛: piselli
🫘: fagioli
🍄‍🟫: fungo
🍞: pane
🥐: cornetto
🍳: uovo fritto
🥞: pancake
🧇: waffle
🍗: coscia di pollo
🍔: hamburger
🍟: patatine
🍕: pizza
🌭: hot dog
🥪: panino
🌮: taco
🍝: spaghetti
🍚: riso
🥗: insalata
🍣: sushi
🍿: popcorn
🥨: pretzel
🍦: gelato
🍩: ciambella
🍪: biscotto
🍰: torta
🍫: cioccolato
🍭: lecca-lecca
🧃: succo
🥧: crostata
🚗: macchina
🚓: auto della polizia
🚑: ambulanza
🚒: camion dei pompieri
🚌: autobus
🚚: camion
🏎️: auto da corsa
🏍️: moto
🚲: bicicletta
🛴: monopattino
🛹: skateboard
🛼: pattino a rotelle
🚂: treno
🚡: funivia
✈️: aereo
🚁: elicottero
🚀: razzo
🛸: disco volante
🪂: paracadute
🛶: canoa
🛷: slitta
🦽: sedia a rotelle
🏗️: gru
🚦: semaforo
⛽: distributore
👕: maglietta
👔: cravatta
👖: pantaloni
🩳: pantaloncini
👗: vestito
🧥: cappotto
🦺: giubbotto
🩱: costume
🧦: calzini
🧤: guanti
🧣: sciarpa
🧢: cappellino
👒: cappello
🎩: cilindro
👑: corona
⛑️: casco
👟: scarpa
👠: scarpa col tacco
🩴: infradito
🩰: scarpette da ballo
⛸️: pattino
👓: occhiali
⌚: orologio
💍: anello
🎀: fiocco
👜: borsa
🎒: zaino
☂️: ombrello
🧳: valigia
🏠: casa
🚪: porta
🪟: finestra
🔑: chiave
🛏️: letto
🛋️: divano
🪑: sedia
🛁: vasca
🚽: gabinetto
🧻: carta igienica
🧼: sapone
🪥: spazzolino
🪞: specchio
🧹: scopa
🧺: cestino
🪜: scala
💡: lampadina
📺: televisione
☎️: telefono
⏰: sveglia
📚: libri
🖼️: quadro
🧸: orsacchiotto
🥄: cucchiaio
🫖: teiera
☕: tazza
🍽️: piatto
✂️: forbici
🕯️: candela
⛱️: ombrellone
🕶️: occhiali da sole
🪁: aquilone
🎡: ruota panoramica
🌴: palma
📷: macchina fotografica
⛺: tenda
🔥: fuoco
🔦: torcia
🥾: scarpone
🧭: bussola
🗺️: mappa
🎣: canna da pesca
🎸: chitarra
🌲: abete
⛰️: montagna
🌙: luna
⭐: stella
🎅: Babbo Natale
🎄: albero di Natale
🎁: regalo
⛄: pupazzo di neve
🔔: campana
❄️: fiocco di neve
👼: angelo
🍬: caramella
🥁: tamburo
🎺: tromba
✉️: lettera
⛪: chiesa
🎃: zucca
👻: fantasma
🧙‍♀️: strega
🧛: vampiro
🤖: robot
💀: teschio
🦴: osso
🐈‍⬛: gatto nero
🐺: lupo
🐀: ratto
🪄: bacchetta magica
🔮: sfera magica
⚡: fulmine
🏰: castello
👀: occhi
🌸: fiore
🌱: germoglio
🌈: arcobaleno
🧁: tortina
🎂: torta di compleanno
🎈: palloncino
🎉: coriandoli
🤡: pagliaccio
🎵: musica
🎤: microfono
🦄: unicorno
🦖: dinosauro
⚽: pallone
🎲: dado
🧩: puzzle
🖍️: pastello
farm.🏡: fattoria
seaside.🧴: crema solare
seaside.🏐: palla
camping.🚐: camper
christmas.🦌: renna
halloween.🧪: pozione
halloween.🏚️: casa stregata
birthday.💌: biglietto

# In no set, but Unicode's name for each is a caption above.
☃️: pupazzo sotto la neve
🌼: margherita
🌿: rametto
🎊: palla di coriandoli
🐤: pulcino di profilo
🐫: cammello a due gobbe
👨‍🌾: agricoltore
🗑️: cestino dei rifiuti
🚆: treno elettrico
🚠: cabinovia
