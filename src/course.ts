import { define } from './elements/shared/dom.js';
import { SuanPanCourse } from './elements/course/suan-pan-course.js';

export * from './index.js';
export { SuanPanCourse };
export type { CourseUnit } from './elements/course/suan-pan-course.js';
export type { Problem } from './problems/problem.js';

define('suan-pan-course', SuanPanCourse);

declare global {
  interface HTMLElementTagNameMap {
    'suan-pan-course': SuanPanCourse;
  }
}
