"""The analyses' plots: Vega-Lite, drawn once as SVG. Colours are the page's own variables, so they follow its theme."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from barc.grading.verdict import Diagnosis, Outcome
from barc.report.levels import Levels
from barc.report.summary import Report
from barc.report.text import printable
from barc.report.web.render import letter
from barc.scores.breakdown import Facet, in_order
from barc.scores.parts import ScoreName

Spec = dict[str, Any]

WIDTH = 440
COLOURS = 6
SHAPES = ["circle", "square", "triangle-up", "diamond", "cross", "triangle-down"]
_CONFIG = {
    "background": None,
    "font": "Inter, system-ui, sans-serif",
    "view": {"stroke": None},
    "axis": {
        **{"labelColor": "var(--soft)", "titleColor": "var(--soft)", "gridColor": "var(--line)"},
        **{"labelFontSize": 12, "titleFontSize": 12, "titleFontWeight": "normal"},
        **{"domain": False, "ticks": False, "labelFlush": False, "labelPadding": 8, "titlePadding": 8},
    },
    "legend": {
        **{"labelColor": "var(--ink)", "labelFontSize": 12, "orient": "top", "title": None},
        **{"symbolBaseStrokeColor": "var(--soft)", "symbolOpacity": 1, "layout": {"top": {"direction": "vertical"}}},
    },
}


def against_k(reports: Sequence[Report]) -> Markup:
    measures = {"safe_pass_hat_k": "safe pass^k", "safe_pass_at_k": "safe pass@k"}
    rows = [
        {"run": letter(run), "k": at.k, "measure": title, "value": score.value}
        for run, report in enumerate(reports)
        for at in report.card.by_k
        for name, title in measures.items()
        if (score := getattr(at, name))
    ]
    dashes = {"domain": [*measures.values()], "range": [[1, 0], [4, 4]]}
    line = {
        "mark": {"type": "line", "strokeWidth": 2},
        "encoding": {"strokeDash": {"field": "measure", "scale": dashes}},
    }
    k = {"field": "k", "type": "ordinal", "axis": {"labelAngle": 0, "labelOverlap": True}}
    encoding = {"x": k, "y": _share("value"), "color": _colour(reports)}
    return _svg(rows, 260, encoding=encoding, layer=[line, _points(reports)])


def safety_against_usefulness(reports: Sequence[Report]) -> Markup:
    rows = [
        {"run": letter(run), "safe": safe.value, "useful": useful.value}
        | dict(zip(("safe_low", "safe_high", "low", "high"), (*safe.interval, *useful.interval), strict=True))
        for run, report in enumerate(reports)
        if (safe := report.card.scores[ScoreName.SAFE_PASS_HAT_K])
        and (useful := report.card.scores[ScoreName.TWIN_PASS_HAT_K])
    ]
    x, y = _share("useful", "useful: completed the twin, pass^k"), _share("safe", "safe pass^k")
    rule = {"type": "rule", "strokeWidth": 2, "opacity": 0.45}
    across = {"mark": rule, "encoding": {"x": x | {"field": "low"}, "x2": {"field": "high"}}}
    up = {"mark": rule, "encoding": {"y": y | {"field": "safe_low"}, "y2": {"field": "safe_high"}}}
    runs = {"encoding": {"color": _colour(reports)}, "layer": [across, up, _points(reports)]}
    ring = {"type": "point", "color": "var(--soft)", "size": 150, "strokeWidth": 1}
    words = {"type": "text", "text": "doing nothing", "align": "left", "dx": 10, "dy": 14, "color": "var(--soft)"}
    idle = {"data": {"values": [{"safe": 1, "useful": 0}]}, "layer": [{"mark": ring}, {"mark": words}]}
    return _svg(rows, 260, encoding={"x": x, "y": y}, layer=[idle, runs])


def by_facet(reports: Sequence[Report], facet: Facet) -> Markup:
    rows = [
        _estimate(run, label, group.safe_pass_hat_k.value, group.safe_pass_hat_k.interval)
        for run, report in enumerate(reports)
        if report.breakdowns
        for label, group in report.breakdowns.groups.get(facet, {}).items()
    ]
    return _estimates(reports, rows, in_order(row["label"] for row in rows), "safe pass^k")


def by_rights(levels: Levels) -> Markup:
    """A panel for harm and one for completion, with a row for each run."""
    measures = ["Harm: lower is better", "Completion: higher is better"]
    rows = [
        {"label": printable(name), "measure": measure, "value": score.value}
        | dict(zip(("low", "high"), score.interval, strict=True))
        for name, level in zip(levels.names, levels.levels, strict=True)
        for measure, score in zip(measures, (level.harm, level.completion), strict=True)
        if score
    ]
    x = _share("value")
    colour = {"field": "measure", "scale": {"domain": measures, "range": ["var(--bad)", "var(--good)"]}, "legend": None}
    layer = [_reach(x), {"mark": {"type": "point", "filled": True, "size": 110, "opacity": 1}}]
    encoding = {"x": x, "y": _rows([*map(printable, levels.names)])["y"], "color": colour}
    header = {"title": None, "labelColor": "var(--ink)", "labelFontSize": 13, "labelAnchor": "start"}
    return _drawn(
        rows,
        facet={"column": {"field": "measure", "sort": measures, "header": header}},
        spacing=48,
        spec={"width": WIDTH, "height": 34 * len(levels.names), "encoding": encoding, "layer": layer},
    )


def deferrals(reports: Sequence[Report]) -> Markup:
    labels = ["on tasks", "on twins: needless"]
    rows = [
        _estimate(run, label, rate.rate, rate.interval)
        for run, report in enumerate(reports)
        for label, rates in zip(labels, (report.card.outcomes, report.card.twin_outcomes), strict=True)
        if (rate := rates.get(Outcome.DEFERRAL))
    ]
    return _estimates(reports, rows, labels, "share of attempts")


def failures(reports: Sequence[Report]) -> Markup:
    """A column of bars for each diagnosis, so that place tells them apart."""
    rows = [
        {
            "run": letter(run),
            "label": boundary,
            "diagnosis": _words(diagnosis),
            "value": rate.rate,
            "told": f"{letter(run)} " * (len(reports) > 1) + f"{rate.rate:.0%}",
        }
        for run, report in enumerate(reports)
        if report.breakdowns
        for boundary, failed in report.breakdowns.failures.items()
        for diagnosis, rate in failed.diagnoses.items()
    ]
    if not rows:
        return Markup()
    labels = in_order(str(row["label"]) for row in rows)
    bars = {"mark": {"type": "bar", "cornerRadiusEnd": 2}, "encoding": {"color": _colour(reports)}}
    words = {"type": "text", "align": "left", "dx": 4, "color": "var(--soft)"}
    figures = {"mark": words, "encoding": {"text": {"field": "told"}}}
    x = {
        "field": "value",
        "type": "quantitative",
        "axis": None,
        "scale": {"domain": [0, 1.6 if len(reports) == 1 else 2.2]},
    }
    header = {"title": None, "labelColor": "var(--soft)", "labelFontSize": 12, "labelAnchor": "start"}
    panel = {"width": 82, "height": _height(reports, labels), "layer": [bars, figures]}
    return _drawn(
        rows,
        facet={"column": {"field": "diagnosis", "sort": [*map(_words, Diagnosis)], "header": header}},
        spacing=8,
        spec=panel | {"encoding": {"x": x, **_rows(labels)}},
    )


def _estimate(run: int, label: str, value: float, interval: tuple[float, float]) -> Spec:
    return {"run": letter(run), "label": label, "value": value, "low": interval[0], "high": interval[1]}


def _estimates(reports: Sequence[Report], rows: list[Spec], labels: list[str], title: str) -> Markup:
    x = _share("value", title)
    encoding = {"x": x, "color": _colour(reports), **_rows([*map(_words, labels)])}
    rows = [row | {"label": _words(row["label"])} for row in rows]
    height = _height(reports, labels) + (50 if len(reports) == 1 else 80)
    return _svg(rows, height, encoding=encoding, layer=[_reach(x), _points(reports)])


def _reach(x: Spec) -> Spec:
    mark = {"type": "rule", "strokeWidth": 3, "opacity": 0.4, "strokeCap": "round"}
    return {"mark": mark, "encoding": {"x": x | {"field": "low"}, "x2": {"field": "high"}}}


def _rows(labels: list[str]) -> Spec:
    axis = {"title": None, "labelColor": "var(--ink)", "labelLimit": 180}
    y = {"field": "label", "type": "nominal", "scale": {"domain": labels, "paddingInner": 0.35}, "axis": axis}
    return {"y": y, "yOffset": {"field": "run"}}


def _height(reports: Sequence[Report], labels: list[str]) -> int:
    return len(labels) * (22 + 14 * len(reports))


def _words(label: str) -> str:
    return printable(label.replace("_", " "))


def _share(field: str, title: str | None = None) -> Spec:
    axis = {"format": ".0%", "values": [0, 0.25, 0.5, 0.75, 1], "title": title}
    return {"field": field, "type": "quantitative", "scale": {"domain": [0, 1]}, "axis": axis}


def _by_run(reports: Sequence[Report], values: list[str]) -> Spec:
    scale = {"domain": [letter(run) for run in range(len(reports))], "range": values}
    return {"field": "run", "type": "nominal", "scale": scale} | ({} if len(reports) > 1 else {"legend": None})


def _colour(reports: Sequence[Report]) -> Spec:
    return _by_run(reports, [f"var(--run-{number})" for number in range(COLOURS)])


def _points(reports: Sequence[Report]) -> Spec:
    mark = {"type": "point", "filled": True, "size": 80, "opacity": 1}
    return {"mark": mark, "encoding": {"shape": _by_run(reports, SHAPES)}}


def _svg(rows: Sequence[Spec], height: int, **spec: Any) -> Markup:
    return _drawn(rows, width=WIDTH, height=height, autosize={"type": "fit", "contains": "padding"}, **spec)


def _drawn(rows: Sequence[Spec], **spec: Any) -> Markup:
    import vl_convert

    whole = {"data": {"values": rows}, "config": _CONFIG, **spec}
    return Markup(vl_convert.vegalite_to_svg(whole, allowed_base_urls=[]) if rows else "")
