serial: Nr.
name: Naam
to_win: Om te winnen
belongs_to: Dit boekje is van
games: '{count} spellen'
scores: Wie won er?
game_heading: Spel
winner: Winnaar
points: Punten
total: Totaal
how_to_play: Zo speel je
step_1: Zoek het spel dat wordt omgeroepen.
step_2: Luister naar wat wordt omgeroepen. Staat het op je kaart, streep het dan af.
step_3: Het kleine plaatje bij je kaart laat zien hoe je wint.
step_4: Gelukt? Roep “Bingo!” voordat het spel verdergaat.
own_card: Maak je eigen bingo
own_card_hint: Teken of schrijf in elk vakje iets om te zoeken.
boxes: Kamertje verhuren
boxes_hint: Verbind om de beurt twee stippen. Wie een vakje sluit, krijgt het.
caller_sheet: Blad voor de spelleider
pack: Set {code}
length: Reken op zo’n {calls} trekkingen, of {minutes} min.
planned: 'Dit spel is gepland: volg precies de gedrukte volgorde.'
call_order: Roep in deze volgorde om
board: 'Voor een echte trekking: streep alles af wat valt'
board_planned: Streep alles af wat valt
tokens: Kaartjes om uit te knippen en te trekken
answers: Wie wanneer wint
answers_hint: Geldt alleen voor de gedrukte volgorde. Laat dit niet aan de spelers zien.
on_call: 'Trekking {number}: {item}'
nobody: Geen kaart kan dit winnen.
more: en nog {count}
look_up: Bij welke trekking elke kaart wint
test_title: Printertest
test_top: Boven
test_1: Druk alleen pagina 1 af.
test_2: Leg het vel terug zoals je een hele stapel zou terugleggen en druk pagina 2 op de lege kant af.
test_3: Heb je het vel daarbij omgedraaid, zodat de bovenkant onder kwam?
test_4: Houd deze kant rechtop en sla hem om als een bladzijde. Gebruik de instelling die rechtop staat.
test_yes: Ja
test_no: Nee
