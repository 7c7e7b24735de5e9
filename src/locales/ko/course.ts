export { course } from '../en/course.js';
