import base from './base.css?inline';
import charts from './charts.css?inline';
import compare from './compare.css?inline';
import controls from './controls.css?inline';
import data from './data.css?inline';
import embed from './embed.css?inline';
import exercise from './exercise.css?inline';
import fit from './fit.css?inline';
import formula from './formula.css?inline';
import graph from './graph.css?inline';
import grid from './grid.css?inline';
import layout from './layout.css?inline';
import popup from './popup.css?inline';
import print from './print.css?inline';
import progress from './progress.css?inline';
import report from './report.css?inline';
import results from './results.css?inline';
import series from './series.css?inline';
import share from './share.css?inline';
import workspace from './workspace.css?inline';

export const styles = [
  base,
  controls,
  layout,
  workspace,
  formula,
  progress,
  data,
  grid,
  popup,
  charts,
  graph,
  results,
  fit,
  compare,
  report,
  exercise,
  series,
  embed,
  share,
  print,
].join('\n');
