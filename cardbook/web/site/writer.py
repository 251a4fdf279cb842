"""Writes a pack as a static website, with its links and invites."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cardbook import wording
from cardbook.errors import CardbookError, Place, Problem, error_at, warning_of
from cardbook.layout.documents import context_for
from cardbook.layout.pages.invites import Invite, Invites
from cardbook.limits import MAX_PHONES
from cardbook.model.pack import Pack
from cardbook.model.result import Progress
from cardbook.pdf.writer import pdf_bytes
from cardbook.store import PackWriter, load_pack, pack_folder, require_files
from cardbook.store.history import History
from cardbook.store.paths import SECRET, SITE
from cardbook.store.secret import SiteSecret, read_secret, write_secret
from cardbook.web.caller.page import caller_page, caller_script
from cardbook.web.player.books import VOID_BOOK, ScreenBooks
from cardbook.web.site.links import Link, item_keys, links_csv, site_address, with_changed_items, with_players
from cardbook.web.site.sealing import Sealer
from cardbook.web.site.shell import APP_LINKS, public_files

LINKS, INVITES = "links.csv", f"{Invites.file.name}.pdf"
LOCAL_LINKS, LOCAL_INVITES = "links-local.csv", f"{Invites.file.name}-local.pdf"


@dataclass(frozen=True)
class Site:
    pack: Pack
    folder: Path
    """The folder to put on a web host. The links and invites are beside it."""
    links: tuple[Link, ...]
    """One for each player who is not void, and then the caller's if any game is called."""
    served_at: str | None
    """The address that it last had on this machine."""
    warnings: tuple[Problem, ...] = ()


def write_site(
    path: str | Path,
    url: str | None = None,
    *,
    served_at: str | None = None,
    progress: Progress | None = None,
) -> Site:
    """`url` is where the site will be. Without it, links are relative to the site.

    `served_at` is its address on this machine, which gets links and invites of its own.
    """
    address = None if url is None else site_address(url)
    pack, folder = load_pack(path), pack_folder(path)
    pack.require_games("cards to put on phones")
    with warning_of(pack.warnings), PackWriter(folder) as writer:
        writer.expect_cards(pack)
        warnings = [*pack.warnings]
        if (secret := read_secret(folder)) is None and writer.has_site:
            cause = f"{SECRET} was missing, so everyone has a new link, and the old ones no longer work."
            warnings.append(Problem(cause, "Hand out the new invites.", Place(str(folder)), code="new-links"))
        elif secret and secret.url and not address:
            cause = f"The links were for {secret.url}, and now have no address. The old ones still work."
            fix = f"To keep it, add --url {secret.url}"
            warnings.append(Problem(cause, fix, Place(str(folder)), code="links-without-address"))
        secret = secret or SiteSecret()
        secret = replace(secret, url=address, local_url=served_at or secret.local_url)
        site, _ = _stage(writer, pack, secret, progress)
        warnings += [*site.warnings, *writer.commit("site").warnings]
    return replace(site, warnings=tuple(dict.fromkeys(warnings)))


def renew_site(writer: PackWriter, pack: Pack, progress: Progress | None = None) -> list[Problem]:
    """Stages the folder's site again for a pack that is being written, and says what the user must do."""
    folder = writer.folder
    place = Place(str(folder / SITE))
    try:
        pack.require_games("cards to put on phones")
        if (secret := read_secret(folder)) is None:
            raise error_at(f"{SECRET} is missing.", "Restore it to keep the links.", place, code="new-links")
        site, changed = _stage(writer, pack, secret, progress)
    except CardbookError as error:
        first = error.problems[0]
        cause = f"The site could not be written for this pack, so the old one is removed. {first.cause}"
        fix = f"{first.mend or ''} Then run `cardbook site` again.".strip()
        return [Problem(cause, fix, place, code="site-removed")]
    if not changed:
        return []
    cause = "The site has been written again, so any copy on a web host is now out of date."
    fix = "Upload this folder again." if secret.url else "Upload any such copy again. `serve` needs nothing."
    fix += " Players keep their links, but a new or changed name needs its new slip."
    return [*site.warnings, Problem(cause, fix, place, code="site-renewed")]


def renew_secret(writer: PackWriter, pack: Pack) -> None:
    """Updates the secret of a folder whose site was removed, so that a later site keeps links and marks."""
    # A damaged secret is reported when a site is asked for.
    with suppress(CardbookError):
        if secret := read_secret(writer.folder):
            write_secret(writer.folder, _updated_secret(writer, pack, secret))


def invites_pdf(pack: Pack, links: Sequence[Link], name: str = INVITES) -> bytes:
    context = context_for(pack)
    invites = {one.player: Invite(one.name, one.link, one.code) for one in links}
    caller = invites.pop(None, None)
    document = Invites().document(context, name, list(invites.values()), caller, links[0].address)
    return pdf_bytes(document, pack, context.look)


def _updated_secret(writer: PackWriter, pack: Pack, secret: SiteSecret) -> SiteSecret:
    if before := writer.history.current:
        secret = with_changed_items(secret, before.pack, pack)
    return with_players(secret, pack.players)


def _stage(
    writer: PackWriter, pack: Pack, secret: SiteSecret, progress: Progress | None
) -> tuple[Site, bool]:
    """Gives the site's files to the writer. Returns the site, and whether any of its files has changed."""
    if (players := len(pack.players.playing)) > MAX_PHONES:
        cause = f"A site holds up to {MAX_PHONES:,} players, and this pack has {players:,}."
        fix = "Build a smaller pack for those who play on phones."
        raise error_at(cause, fix, Place(str(writer.folder)), code="too-many-phones")
    require_files(pack)
    secret = _updated_secret(writer, pack, secret)
    links = _links_of(pack, secret)
    files, warnings = _site_files(pack, writer.history, secret, links, progress)
    local = [link._replace(address=secret.local_url) for link in links]
    # A camera cannot open a relative link, so with no web host the slips lead to where the site is served.
    beside = {LINKS: links_csv(links), INVITES: invites_pdf(pack, links if secret.url else local)}
    if secret.local_url:
        beside |= {LOCAL_LINKS: links_csv(local), LOCAL_INVITES: invites_pdf(pack, local, LOCAL_INVITES)}
    write_secret(writer.folder, secret)
    writer.write_site(beside)
    changed = writer.write_site({f"{SITE}/{name}": content for name, content in files.items()})
    return Site(pack, writer.folder / SITE, links, secret.local_url, tuple(warnings)), changed


def _links_of(pack: Pack, secret: SiteSecret) -> tuple[Link, ...]:
    context, sealer = context_for(pack), Sealer(secret.key)
    links = [
        Link(at + 1, context.player_name(at), sealer.code("player", identity), secret.url)
        for at, identity in enumerate(secret.identities)
        if not pack.players.is_void(at + 1)
    ]
    if pack.called_games:
        name = wording.table(context.look.language, "phones")["caller"]
        links.append(Link(None, name, sealer.code("caller", ""), secret.url))
    return tuple(links)


def _site_files(
    pack: Pack, history: History, secret: SiteSecret, links: Sequence[Link], progress: Progress | None
) -> tuple[Mapping[str, bytes], list[Problem]]:
    look, sealer, warnings = context_for(pack).look, Sealer(secret.key), list[Problem]()
    books = ScreenBooks(pack, look, sealer, partial(item_keys, secret))
    void = (secret.identities[number - 1] for number in pack.players.void)
    for code in sorted([*secret.retired, *(sealer.code("player", one) for one in void if one)]):
        sealer.seal("application/json", VOID_BOOK, code)
    for done, link in enumerate(links, 1):
        if link.player:
            sealer.seal("application/json", books.of(link.player), link.code)
        else:
            page, warnings = caller_page(pack, history.printings_before(pack), app_links=APP_LINKS)
            sealer.seal("text/html", page, link.code)
        if progress:
            progress("pages", done, len(links))
    return public_files(look, caller_script()) | sealer.files, warnings
