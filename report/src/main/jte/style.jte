<style>
:root { --ink: #1c2430; --muted: #566170; --rule: #dde2e8; --accent: #0b5c8f; color-scheme: light; }
* { box-sizing: border-box; }
body {
  margin: 0; color: var(--ink); background: #fff; counter-reset: figure table;
  font: 15.5px/1.5 system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: break-word;
}
main { max-width: 968px; margin: 0 auto; padding: 44px 24px 64px; }
h1 { margin: 0 0 22px; font-size: 28px; line-height: 1.22; letter-spacing: -0.01em; }
h2 { margin: 44px 0 14px; padding-bottom: 6px; font-size: 20px; border-bottom: 1px solid var(--rule); }
h3 { margin: 20px 0 6px; font-size: 15px; }
p { margin: 10px 0; }
h2 ~ p { max-width: 50em; line-height: 1.6; }
code { font: 12.5px/1.5 ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
.kind { margin: 0 0 6px; color: var(--accent); font-size: 12.5px; font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
.note { color: var(--muted); font-size: 13.5px; }

.answer { padding: 8px 20px; background: #f1f6fa; border-left: 4px solid var(--accent); }
.answer p:first-child { font-size: 17.5px; font-weight: 600; line-height: 1.42; }
.warnings { margin-top: 14px; padding: 12px 20px; background: #fdf7ea; border-left: 4px solid #d99000; font-size: 14.5px; }
.warnings h2 { margin: 0; padding: 0; border: 0; font-size: 14.5px; color: #7a5000; }
.warnings ul { margin: 4px 0 0; padding-left: 18px; }

figure { margin: 26px 0; }
figcaption { margin-bottom: 10px; font-size: 14.5px; }
figcaption span { display: block; color: var(--muted); font-size: 13.5px; }
.drawn figcaption b::before { counter-increment: figure; content: "Figure " counter(figure) ". "; }
.tabular figcaption b::before { counter-increment: table; content: "Table " counter(table) ". "; }
.legend { display: flex; flex-wrap: wrap; gap: 0 8px; margin-bottom: 6px; }
.panels { display: flex; flex-wrap: wrap; gap: 16px; }
.panels > div { max-width: 100%; overflow-x: auto; }
.panels > div > svg { display: block; max-width: 100%; height: auto; }
.panels > .wide > svg { min-width: 700px; }

/* A shadow shows at the right edge while columns are hidden beyond it. */
.scroll {
  overflow-x: auto;
  background: linear-gradient(#fff, #fff) right / 16px 100% no-repeat local,
    linear-gradient(to left, #0004, #0000) right / 14px 100% no-repeat scroll;
}
table { min-width: 60%; border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums; border-block: 1.5px solid var(--ink); }
th, td { padding: 4px 9px; text-align: left; }
th { vertical-align: bottom; line-height: 1.25; padding-block: 7px; border-bottom: 1px solid var(--ink); }
tbody tr:nth-child(even) { background: #1c44660b; }
.number { text-align: right; }
td.number { white-space: nowrap; }
summary { margin-bottom: 6px; color: var(--accent); font-size: 14px; cursor: pointer; }

dl { display: grid; grid-template-columns: 210px minmax(0, 1fr); margin: 0; font-size: 14.5px; }
dt, dd { margin: 0; padding: 6px 0; border-bottom: 1px solid #eef1f4; }
dt { padding-right: 14px; color: var(--muted); }
.claim dd:first-of-type::first-letter { text-transform: uppercase; }
.provenance dl { font-size: 13.5px; }
.provenance dt, .provenance dd { padding-block: 3px; }

@raw
@media (max-width: 600px) {
  main { padding: 24px 14px 40px; }
  h1 { font-size: 22px; }
  .answer, .warnings { padding-inline: 12px; }
  dl { display: block; }
  dt { padding-bottom: 0; border: 0; }
  td { white-space: nowrap; }
}
@page { margin: 16mm 14mm; }
@media print {
  main { max-width: none; padding: 0; zoom: 0.74; print-color-adjust: exact; }
  h2, h3, figcaption { break-after: avoid; }
  .drawn, .answer, .claim, tr { break-inside: avoid; }
  .scroll, .panels > div { overflow: visible; background: none; }
  summary { display: none; }
  details::details-content { content-visibility: visible; }
}
@endraw
</style>
