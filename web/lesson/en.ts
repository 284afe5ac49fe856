import type { Lesson } from './figures';

export const en: Lesson = {
  title: 'What R² tells you, and what it does not',
  lead: 'A spreadsheet prints R² beside every trendline. In five experiments you will see where that number comes from, and three ways in which it can fool you.',
  parts: {
    leastSquares: {
      heading: 'Find the best line',
      text: [
        'Imagine that eight students noted how long they studied and what they scored; the numbers here are made up. No straight line passes through all eight points, so any line misses. The vertical miss at a point is its <b>residual</b>.',
        'Draw a square on each residual and add up the areas. That total is <b>SSE</b>, the sum of squared errors. The <b>least-squares line</b> is the one line that makes it as small as it can be.',
      ],
      header: 'Hours of study,Score',
      prompt: 'Move the ends of your line to shrink the squares. Then press Reveal to see the least-squares line.',
      tasks: ['Bring your SSE to within 10% of the smallest possible.'],
      question: 'Can your line beat the least-squares line?',
      answer:
        'No: you can only match it. Notice too that a miss twice as long makes a square four times as large, so the line works hardest to avoid big misses.',
    },
    share: {
      heading: 'Compare it with knowing nothing',
      text: [
        'Is an SSE large or small? That depends on the units, so we need something to compare it with. If you did not know the hours, your best guess for every student would be the mean score. The squared misses of that guess add up to <b>SST</b>, the total variation.',
        '<span class="formula">R² = 1 − SSE / SST</span>',
        'So R², the <b>coefficient of determination</b>, is the share of the mean’s squared error that the line removes. It is 1 when the line hits every point, and 0 when the line does no better than the mean.',
      ],
      header: 'Hours of study,Score',
      prompt: 'Drag the points, and watch the two sums.',
      tasks: ['Bring R² above 0.95.', 'Reset, and bring R² below 0.2 by moving just one point.'],
      question: 'Why can one point do so much?',
      answer:
        'Its miss is squared, and a point at either end also tilts the line. With few points, R² can say more about one of them than about all the others.',
    },
    shapes: {
      heading: 'One R², four stories',
      text: [
        'In 1973 Francis Anscombe made four small data sets. To two decimals they have the same line and the same R², 0.67.',
      ],
      header: 'Set,x,y',
      prompt: 'Look at each set. For which of them is a straight line a fair summary?',
      tasks: [],
      question: 'What is wrong with the others?',
      answer:
        'Only the first is a line with scatter. The second is a curve, the third is a nearly perfect line with one outlier, and in the fourth a single point makes the whole slope. R² cannot tell them apart, so always look at the plot.',
    },
    overfitting: {
      heading: 'Higher is not always better',
      text: [
        'A curve with more bends can always pass closer to the points, so R² never falls when you raise a polynomial’s degree. But we fit a curve to predict points that we have not seen.',
        'Here the curve is fitted to nine made-up <b>training</b> points. Eight <b>test</b> points are held back and only scored.',
      ],
      header: 'x,y,set',
      prompt: 'Raise the degree from 1 to 8, and watch both values of R².',
      tasks: ['Find a degree at which the test R² is negative.'],
      question: 'How can R² be negative?',
      answer:
        'At degree 8 the curve hits all nine training points, noise included, and swings wildly between them. On the test points it does worse than their mean: SSE exceeds SST. This is <b>overfitting</b>. Despite its name, R² is not a square.',
    },
    correlation: {
      heading: 'Correlated is not the same as correct',
      text: [
        'The <b>squared correlation</b>, r², asks whether predictions and observations lie along <i>some</i> straight line. R² asks whether they are <i>equal</i>. For a least-squares line with an intercept, scored on its own data, the two agree. Elsewhere R² can be far lower.',
      ],
      header: 'Observed,Predicted',
      prompt: 'These made-up predictions run high and vary too little.',
      tasks: ['Shift and stretch them until R² is above 0.9.'],
      question: 'Why does r² stay where it is?',
      answer:
        'Correlation ignores any shift or change of scale. A thermometer that always reads ten degrees high has r² = 1, and is always wrong.',
    },
  },
  summary: {
    heading: 'To take away',
    points: [
      'R² compares a model’s squared misses with those of the mean.',
      'It does not say that the curve has the right shape, or that x causes y. Look at the plot.',
      'To judge predictions, score them on data that the fit has not seen.',
    ],
  },
  footer:
    'Try your own data in <a href="index.html#lang=en">R² Lab</a>, and press Share to put figures like these into your own pages. The data in part 3 is from Anscombe (1973); the rest is made up.',
};
