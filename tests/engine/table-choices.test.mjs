import { expect, test } from 'vitest';
import { engine } from './support.mjs';

const table = (header, ...rows) => [header, ...rows].join('\n');

test.each([
  ['a,b,c\n5,1,2\n3,7,9\n4,2,2', 0, 1, [0, 1, 2]],
  ['run,b\n1,5\n2,3\n3,9', 0, 1, [1]],
  ['Conc,Rep1,Rep2\n1,5,6\n2,3,4\n3,9,8', 0, 1, [0, 1, 2]],
  ['1,5,6\n2,3,4\n3,9,8', 1, 2, [1, 2]],
  ['x,y,z\n1,5,2\n2,3,8\n3,9,1', 0, 1, [0, 1, 2]],
  ['trial,k,mass,force\n1,7,5,2\n2,7,3,8\n3,7,9,1', 2, 3, [2, 3]],
  ['Student ID,hours,score\n507,5,2\n112,3,8\n930,9,1', 1, 2, [1, 2]],
  ['y,w,x\n5,1,2\n3,7,9\n4,2,2', 2, 0, [0, 1, 2]],
  ['level,when\n5,2020-01-03\n3,2020-01-09', 1, 0, [0, 1]],
  ['5\t1\n3\t2\n9\t3', 0, 1, [0]],
  ['who,v\na,5\nb,3', null, 1, [1]],
  ['a,b\nup,red\ndown,blue', null, null, []],
])('the suggested columns of %j', async (text, x, y, measurements) => {
  expect(await engine.readTable(text)).toMatchObject({ suggested: { x, y }, measurements });
});

const rising = ['1,0.5,7', '2,0.9,4', '4,1.7,9', '5,2.2,3'];
const months = ['2019,11,4.5', '2019,12,4.1', '2020,1,3.9', '2020,2,4.4'];
const runs = ['20,1,3.1', '20,2,3.9', '20,3,5.2', '30,1,3.3', '30,2,5.7', '30,3,8.1'];

test.each([
  ['two columns, whatever their names', table('Vds (V),ID', '1,4', '2,9', '4,11'), 0, 1],
  ['two columns beside labels', table('who,Student ID,score', 'a,507,2', 'b,112,8', 'c,930,1'), 1, 2],
  ['two columns, one of them an error', table('steps,error', '10,0.5', '20,0.2', '40,0.1'), 0, 1],
  ['a constant beside labels', table('who,a,b', 'p,1,7', 'q,3,7', 'r,4,7'), 1, 2],
  ['a current among others', table('Vgs (V),Id (mA),T (K)', '1,4,300', '2,9,301', '4,11,299'), 0, 1],
  ['time second', table('Temp (°C),Time (min)', '80,0', '71,5', '64,10'), 1, 0],
  ['time in Japanese', table('温度,時間（分）', '80,0', '71,5', '64,10'), 1, 0],
  ['time before a position', table('t,x', '0,5', '1,3', '2,-1'), 0, 1],
  ['a period, which is measured', table('L (m),T (s)', '0.2,0.9', '0.4,1.27', '0.6,1.55'), 0, 1],
  ['a reaction time, which is too', table('dose,reaction time', '1,210', '2,260', '4,330'), 0, 1],
  [
    'a year that is in no order',
    table('weight,mpg,year', '3.5,18,1982', '2.1,31,1971', '4,14,1979', '2.6,25,1970', '3,22,1980'),
    0,
    1,
  ],
  ['year and month', table('year,month,rain', ...months), 0, 2],
  ['the same in Japanese', table('年,月,降水量', ...months), 0, 2],
  ['the same with no names', months.join('\n'), 0, 2],
  ['year, month and day', table('yr,mo,dy,flow', '2019,12,30,4.5', '2019,12,31,4.1', '2020,1,1,3.9'), 0, 3],
  ['the months of one year', table('year,month,rain', '2019,1,4.5', '2019,2,4.1', '2019,3,3.9'), 1, 2],
  ['a decimal date', table('yr,mon,dec,ppm', '2019,11,2019.87,410', '2019,12,2019.96,412', '2020,1,2020.04,413'), 2, 3],
  ['two runs', table('Run 1: Time (s),Run 2: Time (s),Run 1: F (N)', '0,0,4', '0.5,0.4,7', '1,0.8,9'), 0, 2],
  [
    'a date beside a time',
    table('date,time,level', '2024-03-01,9:00,4', '2024-03-02,9:30,7', '2024-03-03,10:15,9'),
    0,
    2,
  ],
  ['a trial number with a gap', table('Trial no.,mass,length', ...rising), 1, 2],
  ['the same in Japanese', table('回,質量,長さ', ...rising), 1, 2],
  ['a mass that only mentions a sample', table('Sample mass,volume,colour', ...rising), 0, 1],
  ['a group number', table('Group,dose,effect', '2,1,4', '1,2,7', '2,4,9', '1,8,12'), 1, 2],
  ['a setting that holds for each run', table('temp,conc,rate', ...runs), 1, 2],
  ['replicates of a dose', table('dose,rep,signal', ...runs), 0, 2],
  ...['σ_I', 'dI', 'ΔI (A)', 'I err', 'sd', '±', 'u_I', '誤差'].map((name) => [
    `the uncertainty ${name}`,
    table(`I (A),${name},V`, '0.1,0.01,5', '0.2,0.02,9', '0.4,0.02,21'),
    0,
    2,
  ]),
  ...[
    ['Length (m),Time (s) 0.2,0.9 0.4,1.27 0.6,1.55 0.8,1.8', 0, 1],
    ['Trial,Time 1,55 2,44 3,38 4,35', 0, 1],
    ['Time,Trial 55,1 44,2 38,3 35,4', 1, 0],
    ['Temperature,Time 20,120 30,65 40,33 50,18', 0, 1],
    ['Concentration,Time 0.1,120 0.25,60 0.5,25 1,10', 0, 1],
    ['n,time 16,0.01 32,0.05 64,0.2 128,0.9', 0, 1],
    ['n,time 1,0.01 2,0.05 3,0.2 4,0.9', 0, 1],
    ['Höhe,Zeit 1.23,0.5 1.87,0.62 2.41,0.7 3.3,0.82', 0, 1],
    ['温度,時間 10,95 20,52 35,24 50,11', 0, 1],
    ['Distance,Time 10,2 20,4.1 30,6 40,8.1', 0, 1],
    ['Length,Time1,Time2,Time3 0.2,0.9,0.9,0.8 0.4,1.27,1.2,1.3 0.6,1.55,1.5,1.6', 0, 1],
    ['Mileage,Price,Year 91,5.2,2015 64,8.1,2016 70,7.7,2017 23,14,2018', 0, 1],
    ['Sales,Year 5,2001 7,2003 9,2008', 1, 0],
    ['Temp,Time 80,0 71,1.2 64,3.1 52,7.4', 1, 0],
    ['Temp,Time 21.5,9:03 22.1,9:20 23.7,10:15', 1, 0],
    ['temp,hum,millis 21.5,40,1003 21.9,43,2005 21.7,41,3004', 2, 0],
    ['Date,Time,Temp 2024-03-01,22:00,5 2024-03-01,23:00,4 2024-03-02,00:00,3 2024-03-02,01:00,2', 1, 2],
    ['Date,Time,Temp 2024-03-01,22:00,5 2024-03-01,23:00,4 2024-03-05,00:00,3 2024-03-05,01:00,2', 0, 2],
    ['Date,Time,Temp 2024-03-01,09:00,5 2024-03-01,15:00,9 2024-03-02,09:00,3 2024-03-02,15:00,8', 0, 2],
    ['Time,Date,Temp 22:00,2024-03-01,5 23:00,2024-03-01,4 00:00,2024-03-02,3 01:00,2024-03-02,2', 0, 2],
    ['Time,Date,Temp 09:00,2024-03-01,5 15:00,2024-03-01,9 09:00,2024-03-02,3 15:00,2024-03-02,8', 1, 2],
    ['Depth,Time,Temp 5,09:00,5 8,15:00,9 12,09:00,3 21,15:00,8', 0, 2],
    ['L,ΔL 50,1.1 100,2.3 150,3.2', 0, 1],
    ['T,ΔT 20,1.1 40,2.3 60,3.2', 0, 1],
    ['ε,σ,F 0.001,200,15 0.002,410,32 0.003,590,46', 0, 1],
    ['h,Error,Order 0.1,0.01,1.9 0.05,0.0026,1.95 0.025,0.0006,2.1', 0, 1],
    ['a,error,b,error 1,0.1,5,0.3 2,0.2,9,0.4 4,0.2,21,0.6', 0, 2],
    ['U,u(U),I,u(I) 1,0.1,5,0.3 2,0.2,9,0.4 4,0.2,21,0.6', 0, 2],
    ['Name,Mean,SD a,5,0.1 b,7,0.3 c,6,0.2', null, 1],
    ['Name,Height,SD a,5,0.1 b,7,0.3 c,6,0.2', null, 1],
  ].map(([text, x, y]) => [text, text.replace(/ (?!\()/g, '\n'), x, y]),
  ['a value and its own uncertainty', table('V,σ_V', '5,0.1', '7,0.3', '6,0.2'), null, 0],
])('x and y for %s', async (_, text, x, y) => {
  expect((await engine.readTable(text)).suggested).toEqual({ x, y });
});
