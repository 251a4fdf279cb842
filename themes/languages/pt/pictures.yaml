# Model-labelled captions, as a child would say them. SET.EMOJI holds in that set only.
🐄: vaca
🐖: porco
🐑: ovelha
🐐: cabra
🐎: cavalo
🐓: galo
🐥: pintinho
🦆: pato
🐕: cachorro
🐈: gato
🐇: coelho
🐁: ratinho
🦉: coruja
🐝: abelha
🐸: sapo
🦊: raposa
🚜: trator
🧑‍🌾: fazendeiro
🪣: balde
🪏: pá
👢: bota
🥚: ovo
🥛: leite
🧀: queijo
🍯: mel
🍎: maçã
🍓: morango
🥕: cenoura
🌽: milho
🌻: girassol
🌳: árvore
🦁: leão
🐅: tigre
🐘: elefante
🦒: girafa
🦓: zebra
🐒: macaco
🦍: gorila
🐼: panda
🐨: coala
🦘: canguru
🦛: hipopótamo
🦏: rinoceronte
🐪: camelo
🐊: crocodilo
🐍: cobra
🐢: tartaruga
🐧: pinguim
🦩: flamingo
🦜: papagaio
🦚: pavão
🦥: preguiça
🦇: morcego
🦌: cervo
🐻: urso
🦭: foca
🦔: ouriço
🦅: águia
🦨: gambá
🐬: golfinho
🐋: baleia
🦈: tubarão
🐟: peixe
🐡: baiacu
🐙: polvo
🦀: caranguejo
🦞: lagosta
🪼: água-viva
🐻‍❄️: urso-polar
🐚: concha
🪸: coral
🌊: onda
🫧: bolhas
⚓: âncora
⛵: barco a vela
🚢: navio
🤿: máscara de mergulho
🏝️: ilha
🛟: boia
🪨: pedra
🛙: farol
🪎: tesouro
🐞: joaninha
🦋: borboleta
🐛: lagarta
🐌: caracol
🐜: formiga
🕷️: aranha
🪱: minhoca
🦗: grilo
🪰: mosca
🕸️: teia
🐦: passarinho
🐿️: esquilo
🦎: lagarto
🌷: tulipa
🍄: cogumelo vermelho
🍂: folhas
🍀: trevo
🪺: ninho
🪵: tronco
🪴: planta
☀️: sol
🌧️: chuva
🌰: castanha
🍐: pera
🍊: laranja
🍋: limão
🍌: banana
🍉: melancia
🍇: uvas
🍒: cerejas
🍍: abacaxi
🥥: coco
🥝: kiwi
🥑: abacate
🥦: brócolis
🥒: pepino
🥬: alface
🫑: pimentão
🍆: berinjela
🥔: batata
🧅: cebola
🫛: ervilhas
🫘: feijão
🍄‍🟫: cogumelo
🍞: pão
🥐: croissant
🍳: ovo frito
🥞: panquecas
🧇: waffle
🍗: coxa de frango
🍔: hambúrguer
🍟: batata frita
🍕: pizza
🌭: cachorro-quente
🥪: sanduíche
🌮: taco
🍝: macarrão
🍚: arroz
🥗: salada
🍣: sushi
🍿: pipoca
🥨: pretzel
🍦: sorvete
🍩: rosquinha
🍪: biscoito
🍰: bolo
🍫: chocolate
🍭: pirulito
🧃: suco
🥧: torta
🚗: carro
🚓: carro de polícia
🚑: ambulância
🚒: carro de bombeiros
🚌: ônibus
🚚: caminhão
🏎️: carro de corrida
🏍️: moto
🚲: bicicleta
🛴: patinete
🛹: skate
🛼: patins
🚂: trem
🚡: teleférico
✈️: avião
🚁: helicóptero
🚀: foguete
🛸: disco voador
🪂: paraquedas
🛶: canoa
🛷: trenó
🦽: cadeira de rodas
🏗️: guindaste
🚦: semáforo
⛽: bomba de gasolina
👕: camiseta
👔: gravata
👖: calça
🩳: bermuda
👗: vestido
🧥: casaco
🦺: colete
🩱: maiô
🧦: meias
🧤: luvas
🧣: cachecol
🧢: boné
👒: chapéu
🎩: cartola
👑: coroa
⛑️: capacete
👟: tênis
👠: salto alto
🩴: chinelo
🩰: sapatilhas
⛸️: patins de gelo
👓: óculos
⌚: relógio
💍: anel
🎀: laço
👜: bolsa
🎒: mochila
☂️: guarda-chuva
🧳: mala
🏠: casa
🚪: porta
🪟: janela
🔑: chave
🛏️: cama
🛋️: sofá
🪑: cadeira
🛁: banheira
🚽: privada
🧻: papel higiênico
🧼: sabonete
🪥: escova de dentes
🪞: espelho
🧹: vassoura
🧺: cesta
🪜: escada
💡: lâmpada
📺: televisão
☎️: telefone
⏰: despertador
📚: livros
🖼️: quadro
🧸: ursinho
🥄: colher
🫖: bule
☕: xícara
🍽️: prato
✂️: tesoura
🕯️: vela
⛱️: guarda-sol
🕶️: óculos de sol
🪁: pipa
🎡: roda-gigante
🌴: coqueiro
📷: câmera
⛺: barraca
🔥: fogo
🔦: lanterna
🥾: bota de trilha
🧭: bússola
🗺️: mapa
🎣: vara de pescar
🎸: guitarra
🌲: pinheiro
⛰️: montanha
🌙: lua
⭐: estrela
🎅: Papai Noel
🎄: árvore de Natal
🎁: presente
⛄: boneco de neve
🔔: sino
❄️: floco de neve
👼: anjo
🍬: bala
🥁: tambor
🎺: trompete
✉️: carta
⛪: igreja
🎃: abóbora
👻: fantasma
🧙‍♀️: bruxa
🧛: vampiro
🤖: robô
💀: caveira
🦴: osso
🐈‍⬛: gato preto
🐺: lobo
🐀: rato
🪄: varinha mágica
🔮: bola de cristal
⚡: raio
🏰: castelo
👀: olhos
🌸: flor
🌱: broto
🌈: arco-íris
🧁: bolinho
🎂: bolo de aniversário
🎈: balão
🎉: confete
🤡: palhaço
🎵: música
🎤: microfone
🦄: unicórnio
🦖: dinossauro
⚽: bola
🎲: dado
🧩: quebra-cabeça
🖍️: giz de cera
farm.🏡: casa
seaside.🧴: protetor solar
seaside.🏐: bola
camping.🚐: van
christmas.🦌: rena
halloween.🧪: poção
halloween.🏚️: casa assombrada
birthday.💌: cartão

# In no set, but Unicode's name for each is a caption above.
☃️: boneco na neve
📞: fone do telefone
☘️: trevo de três folhas
🌼: margarida
🍨: taça de sorvete
🎊: bola de confete
🎾: bola de tênis
👨‍🌾: agricultor
🚆: trem elétrico
🚛: carreta
