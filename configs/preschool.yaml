description: farm pictures for a class of 24, with one winner and no long wait
title: Farmyard Bingo
theme: farm
players: 24
style: picture
pictures: farm                   # or a folder of your own photos: ./photos
plan: {winners: one, length: 14-18}   # one child wins, after 14 to 18 pictures
