import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

const untranslated = [
  'JSXText[value=/^(?!Damoku$)[^A-Za-z]*[A-Za-z]/]',
  'JSXAttribute[name.name=/^(aria-label|label|title|placeholder|alt)$/] > Literal[value=/[A-Za-z]/]',
].map((selector) => ({ selector, message: 'Text for people goes through t().' }));

const unextractable = {
  selector: 'CallExpression[callee.name=/^(t|plural)$/] > .arguments:first-child:not(Literal)',
  message: 'The id must be a literal, so that xgettext finds it.',
};

const markup = {
  selector: ':matches(Identifier, JSXIdentifier)[name=/innerHTML$/i]',
  message: 'Names and comments stay text.',
};

export default typescript.config({
  files: ['{src,tests,package,offline}/**/*.{ts,tsx}'],
  extends: [
    js.configs.recommended,
    typescript.configs.strictTypeChecked,
    hooks.configs['recommended-latest'],
  ],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    curly: 'error',
    eqeqeq: 'error',
    'no-restricted-syntax': ['error', ...untranslated, unextractable, markup],
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
  },
});
