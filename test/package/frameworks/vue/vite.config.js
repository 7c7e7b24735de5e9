import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => /^(suan-pan|abacus-)/.test(tag);

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
