"""`site`: a pack as a website for phones."""

from typing import Annotated

from typer import Option

from cardbook.cli.flags import PackPath, parse_pack
from cardbook.cli.terminal.errors import DONE
from cardbook.cli.terminal.output import aligned, as_argument, progress_bar, say, styled, warn
from cardbook.errors import counted


def command(
    pack: PackPath,
    url: Annotated[
        str | None, Option("--url", metavar="URL", help="The address that the site folder will have.")
    ] = None,
) -> int:
    """Write a website on which each player marks their own cards."""
    from cardbook.layout.pages.invites import Invites
    from cardbook.store.paths import SECRET, SITE
    from cardbook.web.site.writer import INVITES, LINKS, write_site

    path = parse_pack(pack)
    with progress_bar("Reading the pack") as progress:
        site = write_site(path, url, progress=progress)
    warn(site.warnings)
    address, folder = site.links[0].address, site.folder.parent
    players = counted(len(site.pack.players.playing), "player")
    files = {
        f"{SITE}/": "the website: put only this folder on a web host",
        INVITES: Invites.file.purpose,
        LINKS: "the same links, to send one by one",
        SECRET: "keep it, and keep it private: the links come from it",
    }
    if not address:
        then = [
            styled(f"The QR codes lead to {site.served_at}, where this pack was last served. Either:")
            if site.served_at
            else "Do not print the slips yet: a camera cannot open them until they have an address. Either:",
            f"  cardbook serve {as_argument(folder)}    to play on this network, or",
            f"  cardbook site {as_argument(folder)} --url https://...    for a web host.",
            "Each writes the slips again, with QR codes for its address.",
        ]
    else:
        then = [styled(f"Upload what is in {SITE}/ so that it appears at {address}")]
        if address.startswith("http:"):
            then.append("Phones keep a site for use with no signal only if its address starts with https.")
    say(
        f"{styled(site.pack.title, colour='green', bold=True)}: a site for {players}",
        "",
        f"  {styled(str(folder), bold=True)}",
        *aligned([(name, styled(purpose, dim=True)) for name, purpose in files.items()], indent="    "),
        "",
        *(f"  {line}" for line in then),
    )
    return DONE
