import { attributes, escapeMarkup } from '../embed/markup';
import { head } from '../embed/page/document';
import { catalogues } from '../i18n';
import { type Language, languages } from '../settings';
import { en } from './en';
import { figures, type Lesson } from './figures';
import { ja } from './ja';
import style from './lesson.css?inline';

const lessons: Record<Language, Lesson> = { en, ja };

const fileOf = (language: Language) => (language === 'en' ? 'lesson.html' : `lesson.${language}.html`);

/** Written as a teacher would write it by hand, for those who read the page's source. */
function section(name: keyof typeof figures, lesson: Lesson): string {
  const { heading, text, header, prompt, tasks, question, answer } = lesson.parts[name];
  const questions = figures[name].answers.map((formula, index) => `${tasks[index]} | ${formula}`).join('\n');
  return `<section id="${name}">
<h2>${escapeMarkup(heading)}</h2>
${text.map((paragraph) => `<p>${paragraph}</p>`).join('\n')}
<r2-lab compact table="hide"${attributes(Object.entries({ ...figures[name].attributes, prompt, questions }))}>
${header}
${figures[name].rows}</r2-lab>
<details><summary>${escapeMarkup(question)}</summary><p>${answer}</p></details>
</section>`;
}

function lessonDocument(language: Language): string {
  const lesson = lessons[language];
  const translations = languages
    .filter((code) => code !== language)
    .map((code) => `<a href="${fileOf(code)}" lang="${code}">${catalogues[code].share.languages[code]}</a>`);
  return `<!doctype html>
<html lang="${language}">
<head>
${head(lesson.title)}
<style>${style}</style>
<script src="r2lab.js" defer></script>
</head>
<body>
<nav><a href="index.html#lang=${language}">R² Lab</a>${translations.join('')}</nav>
<main>
<h1>${escapeMarkup(lesson.title)}</h1>
<p class="lead">${escapeMarkup(lesson.lead)}</p>
${(Object.keys(figures) as (keyof typeof figures)[]).map((name) => section(name, lesson)).join('\n')}
<div class="summary">
<h2>${escapeMarkup(lesson.summary.heading)}</h2>
<ul>${lesson.summary.points.map((point) => `<li>${escapeMarkup(point)}</li>`).join('')}</ul>
</div>
</main>
<footer>${lesson.footer}</footer>
</body>
</html>
`;
}

/** The sample lesson in each language, by file name. */
export const lessonFiles = Object.fromEntries(languages.map((code) => [fileOf(code), lessonDocument(code)]));
