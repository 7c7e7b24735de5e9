export default { test: { globals: true, include: ['__tests__/*.js'] } };
