"""The designer's routes: plain functions from a request to a response, listed in `ROUTES`.

Nothing here knows how a request arrives. `server.py` carries them over HTTP and calls `respond`.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from cardbook.bundled import FONTS
from cardbook.designer import choices, form, items, pictures, previews, tables
from cardbook.designer.backups.opening import open_backup
from cardbook.designer.backups.saving import backup_of
from cardbook.designer.build_queue import BuildQueue
from cardbook.designer.built_files import BuiltPacks
from cardbook.designer.bundles import BundleChoices
from cardbook.designer.changes import Change, apply_change
from cardbook.designer.config_files import ChangedElsewhereError, ConfigFile, Revision, version_on_disk
from cardbook.designer.deleting import delete_pack
from cardbook.designer.messages import Json
from cardbook.designer.requests import (
    NO_CONTENT,
    NOT_FOUND,
    Request,
    Response,
    Superseded,
    TooLargeError,
    error_response,
    json_response,
    picture_response,
    static_response,
)
from cardbook.designer.workspace import UPLOAD_LIMITS, Workspace, upload_kind
from cardbook.errors import CardbookError, Problem, quoted
from cardbook.file_names import CALLER_PAGE
from cardbook.limits import MAX_BACKUP_BYTES, MAX_CONFIG_BYTES

Queue = Literal["instant", "any", "edits", "lists", "pictures", "figures"]
"""When a route may run, where several can run at once.

`instant` routes take no time, and `any` routes may run beside anything. `edits` routes must run one at a
time and in order. The last three are background queues, which wait until no edit is pending.
"""

_PAGE = Path(__file__).parent / "static"
_STATIC_FOLDERS = {"static": _PAGE, "shared": Path(__file__).parents[1] / "web" / "shared", "fonts": FONTS}
# The page's own policy would break these: the calling app brings its own, and a PDF needs a plug-in.
_BUILT_FILE_HEADERS = {"content-security-policy": "frame-ancestors 'none'"}
# Room for the longest config twice, as it was and as it is to be, with JSON's escapes.
_MAX_JSON_BYTES = 6 * MAX_CONFIG_BYTES


class Sharing(Protocol):
    """A way to offer built packs to phones. `phones.py` does it with a second server."""

    def status(self, revision: Revision) -> Json: ...
    def share(self, revision: Revision, address: str = "") -> Json: ...
    def unshare(self, revision: Revision) -> Json: ...
    def refresh(self, revision: Revision) -> None: ...
    def close(self) -> None: ...


class Designer:
    """The state that the routes share."""

    def __init__(self, workspace: Workspace, sharing: Sharing, *, may_delete: bool = False) -> None:
        """`may_delete` is for a folder in which the user keeps nothing of their own."""
        self.workspace, self.sharing, self.may_delete = workspace, sharing, may_delete
        self.built = BuiltPacks(workspace)
        self.builds = BuildQueue(self.built, sharing.refresh)
        self.next_packs = self.built.next_packs
        self.figures = previews.Figures(self.next_packs)

    def revision(self, pack: str) -> Revision:
        return self.workspace.config_file(pack).latest

    def form(self, file: ConfigFile) -> Json:
        return form.form_of(file, self.built.summary) | {"stamp": self.built.stamp(file.latest)}

    def close(self) -> None:
        """Cancels any build, which leaves the pack as it was last built, and stops sharing."""
        self.builds.close()
        self.sharing.close()


class Route(NamedTuple):
    method: str
    pattern: str
    """A regular expression. Its named groups are passed to the handler, after the designer and request."""
    handler: Callable[..., Response | Json]
    queue: Queue


def respond(designer: Designer, request: Request) -> Response:
    """Runs the request's route. Any error becomes a response that lists its problems."""
    route, arguments = find_route(request)
    try:
        try:
            result = route.handler(designer, request, **arguments)
        except ChangedElsewhereError as error:
            return error_response(error, None, pack=_read_pack(designer, arguments["pack"]))
        return result if isinstance(result, Response) else json_response(result)
    except Superseded:
        return NO_CONTENT
    except Exception as error:
        return error_response(error, designer.workspace.latest(arguments.get("pack", "")))


def find_route(request: Request) -> tuple[Route, dict[str, str]]:
    """The route and its arguments. If there is none, a route that responds with 404 or 405."""
    matches = [(route, found) for route in ROUTES if (found := re.fullmatch(route.pattern, request.path))]
    for route, found in matches:
        if route.method == request.method:
            return route, found.groupdict()
    return Route(request.method, "", lambda *_: Response(status=405 if matches else 404), "instant"), {}


def check_body_size(route: Route, request: Request, size: int) -> None:
    """Raises if a body of `size` bytes is too large. Call it before taking the body in."""
    if route.handler is _upload:
        name = request.text("name")
        limit = UPLOAD_LIMITS[upload_kind(name)]
    elif route.handler is _open_backup:
        # With room for the zip's own list of its files.
        name, limit = "That backup", MAX_BACKUP_BYTES + 50_000_000
    else:
        name, limit = "That change", _MAX_JSON_BYTES
    if size > limit:
        cause = f"{quoted(name)} is larger than {limit // 1_000_000} MB, the most that cardbook takes."
        raise TooLargeError(Problem(cause, "Use a smaller one.", code="over-limit"))


# Files, and what is built in.


def _static(_: Designer, __: Request, folder: str = "static", path: str = "index.html") -> Response:
    return static_response(_STATIC_FOLDERS[folder], path)


def _built_file(designer: Designer, request: Request, path: str) -> Response:
    file = designer.workspace.built_file(path)
    if file is None or not (file.suffix in (".pdf", ".zip") or file.name == CALLER_PAGE):
        return NOT_FOUND
    download = "download" in request.query or file.suffix == ".zip"
    return Response(file, headers=_BUILT_FILE_HEADERS, filename=file.name, download=download)


def _home(designer: Designer, _: Request) -> Json:
    workspace = designer.workspace
    return {"folder": str(workspace.folder), "occasions": choices.gallery(), "own": workspace.own_packs()}


def _own_packs(designer: Designer, _: Request) -> Json:
    return {"own": designer.workspace.own_packs()}


def _catalogue(_: Designer, __: Request) -> Json:
    return choices.catalogue()


def _find_pictures(_: Designer, request: Request) -> Json:
    return {"pictures": choices.find_pictures(request.text("q"), request.text("language", "en"))}


def _patterns(designer: Designer, request: Request) -> Json:
    if pack := request.text("pack"):
        shape = form.game_shape(designer.revision(pack), request.number("game", 0))
    else:
        grid = f"{request.number('rows', 5)}x{request.number('columns', 5)}"
        shape = form.plain_shape({"grid": grid, "free": bool(request.number("free", 0))})
    return {"patterns": choices.patterns_for(shape)}


def _sample(designer: Designer, request: Request) -> Response:
    section, name = request.text("section"), request.text("name")
    return picture_response(pictures.sample_page(section, name, designer.workspace.records))


def _emoji(_: Designer, __: Request, emoji: str) -> Response:
    return picture_response(pictures.built_in_picture(f"emoji:{emoji}"))


def _picture(draw: Callable[[str], pictures.PictureFile], name: str) -> Callable[..., Response]:
    """A handler for a picture that depends only on the query parameter `name`."""
    return lambda _, request: picture_response(draw(request.text(name)))


# Editing a pack's config.


def _new_pack(designer: Designer, request: Request) -> Json:
    body, workspace = request.json(), designer.workspace
    copied, ready = body.get("copy", ""), body.get("ready", "")
    file = workspace.copy(copied) if copied else workspace.start_from(ready or None, body.get("title", ""))
    return designer.form(file)


def _open_pack(designer: Designer, _: Request, pack: str) -> Json:
    return _read_pack(designer, pack, afresh=True)


def _read_pack(designer: Designer, pack: str, *, afresh: bool = False) -> Json:
    file = designer.workspace.config_file(pack)
    file.read(afresh=afresh)
    return designer.form(file)


def _version(designer: Designer, _: Request, pack: str) -> Json:
    revision = designer.revision(pack)
    return {"version": version_on_disk(revision.path), "stamp": designer.built.stamp(revision, now=True)}


def _change(designer: Designer, request: Request, pack: str, action: str) -> Json:
    """A change names the text that it was made to as `base`, or else the file's present `version`."""
    body, file = request.json(), designer.workspace.config_file(pack)
    version, insist = body.get("version", ""), body.get("insist", False)
    if version and not insist:
        file.expect(version)
    change = Change(
        action=action,
        base=file.read().text if version else body.require("base"),
        edits=body.get("edits", []),
        text=body.require("text") if action == "text" else "",
        typing=body.get("typing", "") or None,
        page=body.get("page", ""),
        number=body.get("number", 0),
        insist=insist,
    )
    alone = apply_change(file, designer.workspace.edit_record(file.path), change)
    return designer.form(file) | ({} if alone == file.latest.text else {"alone": alone})


def _discard(designer: Designer, _: Request, pack: str) -> Json:
    designer.workspace.discard(pack)
    return {}


def _delete(designer: Designer, _: Request, pack: str) -> Response | Json:
    if not designer.may_delete:
        return NOT_FOUND
    return {"folder": delete_pack(designer.workspace, pack).name}


def _upload(designer: Designer, request: Request, pack: str) -> Json:
    return designer.workspace.add_upload(designer.revision(pack).path, request.text("name"), request.body)


# Showing a pack.


def _items(designer: Designer, _: Request, pack: str, game: str) -> Json:
    return items.listing(designer.revision(pack), int(game))


def _table(designer: Designer, request: Request, pack: str) -> Json:
    game = None if "players" in request.query else request.number("game", 0)
    return tables.table_reading(designer.revision(pack), game)


def _photo(designer: Designer, request: Request, pack: str) -> Response:
    return picture_response(pictures.photo(designer.revision(pack), request.text("path")))


def _thumbnail(designer: Designer, _: Request, pack: str) -> Response:
    return picture_response(pictures.pack_thumbnail(designer.workspace.peek(pack)))


def _preview(designer: Designer, request: Request, pack: str) -> Json:
    revision = designer.workspace.config_file(pack).read()
    return previews.preview(designer.next_packs, revision, _page_choice(request, 900), None)


def _dealt_preview(designer: Designer, request: Request, pack: str) -> Json:
    revision = designer.revision(pack)
    pause = _pause(designer, request, revision)
    return previews.preview(designer.next_packs, revision, _page_choice(request, 900), pause)


def _page_list(designer: Designer, request: Request, pack: str) -> Json:
    revision = designer.revision(pack)
    stamp, pause = designer.built.stamp(revision), _pause(designer, request, revision)
    return previews.page_list(designer.next_packs, revision, request.number("player", 1), stamp, pause)


def _page(designer: Designer, request: Request, pack: str) -> Response:
    revision, choice = designer.revision(pack), _page_choice(request, previews.THUMBNAIL_HEIGHT)
    with suppress(CardbookError):
        if page := previews.draw(designer.next_packs, revision, choice, _pause(designer, request, revision)):
            return picture_response(pictures.PictureFile(pictures.SVG, page.data))
    return picture_response(pictures.diagram("loose"))


def _page_choice(request: Request, height: int) -> previews.PageChoice:
    numbers = {name: request.number(name, 1) for name in ("game", "player", "page")}
    role = request.text("role", "cards")
    return previews.PageChoice(role=role, height=request.number("height", height), **numbers)


def _figures(designer: Designer, request: Request, pack: str) -> Json:
    revision = designer.revision(pack)
    stamp, pause = designer.built.stamp(revision), _pause(designer, request, revision)
    return designer.figures.of(revision, request.number("game", 1), stamp, pause)


def _pause(designer: Designer, request: Request, revision: Revision) -> Callable[[], None]:
    """For slow work, which is dropped once the config has changed, or is not the `version` asked for."""
    if request.text("version", revision.version) != revision.version:
        raise Superseded

    def pause() -> None:
        request.pause()
        if designer.revision(revision.path.name).content != revision.content:
            raise Superseded

    return pause


# Building and sharing a pack.


def _make(designer: Designer, request: Request, pack: str) -> Json:
    body, file = request.json(), designer.workspace.config_file(pack)
    replace, afresh = body.get("replace", False), body.get("afresh", False)
    started = designer.builds.make(file, body.get("version", ""), replace=replace, afresh=afresh)
    return started | {"pack": designer.form(file)}


def _bundle(designer: Designer, request: Request, pack: str) -> Json:
    body = request.json()
    choices = BundleChoices.checked(body.get("themes", []), body.get("papers", []), body.get("per_page", []))
    return designer.builds.bundle(designer.revision(pack), choices)


def _additions(designer: Designer, _: Request, pack: str) -> Json:
    return designer.builds.additions(designer.revision(pack))


def _printed(designer: Designer, request: Request, pack: str) -> Json:
    designer.built.additions.clear(designer.revision(pack), request.json().require("code"))
    return {}


def _reprint(designer: Designer, request: Request, pack: str) -> Json:
    return designer.builds.reprint(designer.revision(pack), request.json().get("player", 1))


def _job(designer: Designer, _: Request, job: str) -> Json:
    return designer.builds.status(job)


def _cancel(designer: Designer, _: Request, job: str) -> Json:
    designer.builds.task(job).cancel()
    return designer.builds.status(job)


def _made(designer: Designer, request: Request, pack: str) -> Json:
    revision = designer.revision(pack)
    made = designer.built.details(revision, _pause(designer, request, revision))
    return {"made": made, "version": revision.version, "stamp": designer.built.stamp(revision)}


def _running_job(designer: Designer, _: Request, pack: str) -> Json:
    return {"job": designer.builds.running(designer.revision(pack).path)}


def _share_status(designer: Designer, _: Request, pack: str) -> Json:
    return designer.sharing.status(designer.revision(pack))


def _share(designer: Designer, request: Request, pack: str) -> Json:
    return designer.sharing.share(designer.revision(pack), request.json().get("address", ""))


def _unshare(designer: Designer, _: Request, pack: str) -> Json:
    return designer.sharing.unshare(designer.revision(pack))


# Backups.


def _backup(designer: Designer, _: Request, pack: str) -> Response:
    return Response(backup_of(designer.workspace, pack), "application/zip")


def _open_backup(designer: Designer, request: Request) -> Json:
    return open_backup(designer.workspace, request.body)


_PACK, _JOB = "api/packs/(?P<pack>[^/]+)", "api/jobs/(?P<job>[^/]+)"

ROUTES = (
    Route("GET", "", _static, "instant"),
    Route("GET", "(?P<folder>static|shared|fonts)/(?P<path>.*)", _static, "instant"),
    Route("GET", "output/(?P<path>.*)", _built_file, "instant"),
    Route("GET", "api/home", _home, "any"),
    Route("GET", "api/catalogue", _catalogue, "any"),
    Route("GET", "api/pictures", _find_pictures, "any"),
    Route("GET", "api/patterns", _patterns, "edits"),
    Route("GET", "api/sample", _sample, "pictures"),
    Route("GET", "api/emoji/(?P<emoji>[^/]+)", _emoji, "instant"),
    Route("GET", "api/art", _picture(pictures.built_in_picture, "source"), "instant"),
    Route("GET", "api/diagram", _picture(pictures.diagram, "name"), "instant"),
    Route("GET", "api/pattern", _picture(pictures.pattern_picture, "mask"), "instant"),
    Route("GET", "api/qr", _picture(pictures.qr_code, "text"), "instant"),
    Route("GET", "api/packs", _own_packs, "any"),
    Route("POST", "api/packs", _new_pack, "edits"),
    Route("GET", _PACK, _open_pack, "edits"),
    Route("GET", f"{_PACK}/version", _version, "any"),
    Route("POST", f"{_PACK}/(?P<action>edit|text|undo|redo)", _change, "edits"),
    Route("POST", f"{_PACK}/discard", _discard, "edits"),
    Route("POST", f"{_PACK}/delete", _delete, "edits"),
    Route("POST", f"{_PACK}/uploads", _upload, "any"),
    Route("GET", f"{_PACK}/games/(?P<game>[0-9]+)/items", _items, "lists"),
    Route("GET", f"{_PACK}/table", _table, "lists"),
    Route("GET", f"{_PACK}/photo", _photo, "pictures"),
    # In the slow queue, because a pack that is not open may have photos to prepare.
    Route("GET", f"{_PACK}/thumbnail", _thumbnail, "figures"),
    Route("GET", f"{_PACK}/preview", _preview, "edits"),
    Route("GET", f"{_PACK}/dealt-preview", _dealt_preview, "figures"),
    Route("GET", f"{_PACK}/pages", _page_list, "figures"),
    Route("GET", f"{_PACK}/page", _page, "pictures"),
    Route("GET", f"{_PACK}/figures", _figures, "figures"),
    Route("POST", f"{_PACK}/make", _make, "edits"),
    Route("POST", f"{_PACK}/bundle", _bundle, "edits"),
    Route("POST", f"{_PACK}/additions", _additions, "edits"),
    Route("POST", f"{_PACK}/printed", _printed, "edits"),
    Route("POST", f"{_PACK}/reprint", _reprint, "edits"),
    Route("GET", f"{_PACK}/backup", _backup, "edits"),
    Route("POST", "api/backups", _open_backup, "edits"),
    Route("GET", _JOB, _job, "any"),
    Route("POST", f"{_JOB}/cancel", _cancel, "any"),
    Route("GET", f"{_PACK}/job", _running_job, "any"),
    Route("GET", f"{_PACK}/made", _made, "figures"),
    Route("GET", f"{_PACK}/share", _share_status, "any"),
    Route("POST", f"{_PACK}/share", _share, "any"),
    Route("POST", f"{_PACK}/unshare", _unshare, "any"),
)
