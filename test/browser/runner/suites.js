export const suites = {
  source: { files: ['!(released)/*.test.js'] },
  endurance: { files: ['endurance/*.js'], timeout: 600_000 },
  firefox: { engine: 'firefox', files: ['abacus/*.test.js'], timeout: 120_000 },
  webkit: { engine: 'webkit', files: ['abacus/*.test.js'], timeout: 120_000 },
  'suan-pan.js': { shipped: 'suan-pan.js', files: ['abacus/*.test.js'] },
  'all.js': { shipped: 'all.js', files: ['abacus/*.test.js', 'released/*.test.js'] },
  'all.global.js': { shipped: 'all.global.js', files: ['abacus/*.test.js'] },
};
