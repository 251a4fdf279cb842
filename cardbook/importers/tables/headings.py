"""The column headings that cardbook knows, in its languages."""

import re
import unicodedata
from typing import Literal

ColumnRole = Literal["label", "detail", "clue", "image", "tags", "points", "other"]

_HEADINGS: dict[ColumnRole, str] = {
    "label": "label labels word words item items term terms answer answers name names caption captions text"
    " phrase phrases entry entries vocabulary vocab spelling spellings wordlist sightword sightwords"
    " palabra palabras respuesta nombre mot mots réponse nom wort wörter begriff antwort"
    " parola parole risposta nome palavra palavras resposta woord woorden antwoord naam"
    " słowo słowa wyraz wyrazy odpowiedź nazwa",
    "detail": "detail subtitle detalle détail dettaglio detalhe szczegół",
    "clue": "clue clues definition definitions question questions hint hints meaning prompt"
    " pista pistas definición pregunta indice définition hinweis frage indizio definizione domanda"
    " dica definição pergunta aanwijzing definitie vraag wskazówka podpowiedź definicja pytanie",
    "image": "image images picture pictures photo photos emoji file filename"
    " imagen foto bild immagine imagem afbeelding plaatje obrazek zdjęcie",
    "tags": "tags tag category categories categoría catégorie kategorie categoria categorie kategoria",
    "points": "points point puntos punkte punti pontos punten punkty",
    "other": "id uuid guid uri url nr number notes note comment comments description translation",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}


def role_of(heading: str) -> ColumnRole | None:
    return _ROLES.get(heading_key(heading))


def heading_key(heading: str) -> str:
    """`Word list:`, `word_list` and `WordList` are one heading."""
    return re.sub(r"\(s\)|[\s_:*.-]", "", unicodedata.normalize("NFKC", heading).lower()) or heading
