export default {
  testEnvironment: 'jsdom',
  transform: {
    '\\.js$': ['babel-jest', { presets: [['@babel/preset-env', { targets: { node: 'current' } }]] }],
  },
  transformIgnorePatterns: ['/node_modules/(?!(suan-pan|lit|lit-html|lit-element|@lit|@lit-labs)/)'],
};
