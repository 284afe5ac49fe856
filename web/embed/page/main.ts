import { define } from '../define';
import { R2LabElement } from '../element';
import { isFramed, liveInFrame } from './frame';
import { runPage } from './page';
import { joinCourse } from './scorm';

if (define()) {
  const element = document.querySelector('r2-lab') as R2LabElement;
  const figure = R2LabElement.takeOver(element);
  runPage(figure, element.hasAttribute('scorm') ? joinCourse(figure.store) : null);
  element.toggleAttribute('framed', isFramed);
  if (isFramed) liveInFrame(figure);
}
