<script>
  import { followTitle } from '../support/title.ts';
  import Demo from './Demo.svelte';

  let title = $state('');
  followTitle((next) => (title = next));
</script>

<Demo {title} />
