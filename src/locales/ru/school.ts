export { school } from '../en/school.js';
