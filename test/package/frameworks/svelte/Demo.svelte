<script>
  import 'suan-pan/tutor';

  let { title } = $props();
  let text = $state('804');
  let locked = $state(false);
  let small = $state('0');
  let answer = $state('');

  function limit({ target }) {
    if (target.valueAsNumber > 100) target.undo();
    else small = target.value;
  }
</script>

<form>
  <h1>{title}</h1>

  <input bind:value={text} />
  <input type="checkbox" bind:checked={locked} />
  <suan-pan
    name="bound"
    value={text}
    disabled={locked || undefined}
    oninput={(event) => (text = event.target.value)}
  ></suan-pan>

  <suan-pan name="uncontrolled" value="36" look="flat"></suan-pan>

  <suan-pan name="limited" value={small} oninput={limit}></suan-pan>
  <p id="small">{small}</p>

  <suan-pan-tutor expression="1 + 2" ontutor-complete={({ detail }) => (answer = detail.value)}></suan-pan-tutor>
  <p id="answer">{answer}</p>
</form>
