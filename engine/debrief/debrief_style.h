#pragma once

namespace duel {

/// The first line tells a saved debrief from other files.
constexpr auto debriefStyle = R"(/* Mutant Duel debrief */
:root { color-scheme: light dark; --ink: #182033; --window: #eceff5; --card: #fff; --raised: #e9edf4; --faint: #505b73;
  --rule: #d3dae6; --attacker: #b43a08; --defender: #1559c7; --on: #fff; --warm: #f8dcc9; --cool: #b9d1f7;
  --good: #146c39; --green: #e2f4e8; --red: #fde6e4 }
@media (prefers-color-scheme: dark) { :root { --ink: #e9edf6; --window: #0d111c; --card: #171e2e; --raised: #252f46;
  --faint: #a8b3cb; --rule: #2f3a54; --attacker: #ff9a62; --defender: #7db4ff; --on: #0d111c; --warm: #4d3628;
  --cool: #2c4671; --good: #63d492; --green: #193023; --red: #3d1f1f } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--window); margin: 0;
  overflow-wrap: anywhere; print-color-adjust: exact }
header { color: #e9edf6; background: linear-gradient(90deg, #4b2b25, #121829 35% 65%, #123060); text-align: center;
  padding: 1.6rem 1rem; --attacker: #ff9a62; --defender: #7db4ff; --faint: #a8b3cb }
header p { margin: 0 } h1 { font-size: 2.2rem; margin: .2rem } h2 { font-size: 1.15rem; margin: 0 0 .6rem }
h3 { font-size: 1rem; margin: 0 } p { margin: .35rem 0 } summary { cursor: pointer; color: var(--faint) }
main { max-width: 70rem; margin: auto; padding: 1rem; display: grid; gap: 1rem; grid-template-columns: 100% }
.row { display: flex; flex-wrap: wrap; gap: 1rem } .row > * { flex: 1 1 20rem; min-width: 0 }
section { background: var(--card); border: 1px solid var(--rule); border-radius: 12px; padding: 1rem }
article { border-top: 1px solid var(--rule); padding: .8rem 0 } :target { background: var(--raised) }
a { color: inherit } .faint { color: var(--faint) } .chosen { color: var(--good) }
.attacker { color: var(--attacker) } .defender { color: var(--defender) }
.why { border-left: 4px solid var(--attacker); padding-left: .7rem } .text { white-space: pre-wrap }
svg { width: 100% } svg text { fill: var(--faint); font-size: 13px } svg line { stroke: var(--rule) }
polyline { fill: none; stroke: currentColor; stroke-width: 3; stroke-linejoin: round }
polyline.attacker { stroke-dasharray: 7 4 } circle { fill: currentColor }
.wide { overflow-x: auto } .matrix { border-spacing: 3px; margin: auto; white-space: nowrap }
.matrix th { padding: 0 .3rem } .matrix td, .key { min-width: 2.2rem; height: 2rem; text-align: center; border-radius: 6px }
.key { display: inline-block; min-width: 1.5rem; height: auto; margin-right: .3rem } .legend { white-space: nowrap; margin-right: .8rem }
.not-reached, .no-verdict { background: var(--raised); color: var(--faint) } .survived { background: var(--warm); color: var(--attacker) }
.kills { background: var(--cool) } .scored { background: var(--defender); color: var(--on); font-weight: bold }
pre { font: 13px/1.45 ui-monospace, monospace; white-space: pre-wrap; tab-size: 4; margin: .4rem 0; padding: .5rem;
  border: 1px solid var(--rule); border-radius: 6px }
pre > * { display: block; text-decoration: none; min-height: 1.45em } del { background: var(--red) } ins { background: var(--green) }
.moves { border-collapse: collapse; width: 100% } .moves td { border-top: 1px solid var(--rule); padding: .4rem .5rem; vertical-align: top }
.moves td:first-child, .moves td:last-child { white-space: nowrap; text-align: right; width: 1% } .moves p { margin: 0 }
)";

} // namespace duel
