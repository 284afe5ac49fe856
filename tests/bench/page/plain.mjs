// The peer of the whole page: paste, parse, fit, draw.
import { Chart, LinearScale, LineElement, PointElement, ScatterController } from 'chart.js';
import { regressionLinear } from 'd3-regression';
import { inferSchema, initParser } from 'udsv';

Chart.register(LinearScale, LineElement, PointElement, ScatterController);
document.body.innerHTML = '<textarea></textarea><p data-stat="r2"></p><canvas width="650" height="340"></canvas>';
const options = { responsive: false, animation: false, parsing: false, events: [] };
const chart = new Chart(document.querySelector('canvas'), { type: 'scatter', data: { datasets: [] }, options });

document.addEventListener('paste', (event) => {
  event.preventDefault();
  const text = event.clipboardData.getData('text/plain');
  const points = initParser(inferSchema(text)).typedObjs(text);
  const line = regressionLinear()
    .x(({ x }) => x)
    .y(({ y }) => y)(points);
  chart.data.datasets = [
    { data: line.map(([x, y]) => ({ x, y })), showLine: true },
    { data: points, pointRadius: 1.8 },
  ];
  chart.update();
  document.querySelector('p').textContent = line.rSquared.toFixed(4);
});
