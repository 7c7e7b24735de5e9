import { createApp, h, ref } from 'vue';
import { followTitle } from '../support/title.js';
import Demo from './Demo.vue';

const title = ref('');
followTitle((next) => (title.value = next));
createApp(() => h(Demo, { title: title.value })).mount('main');
