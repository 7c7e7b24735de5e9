<script setup lang="ts">
import type { SuanPan } from 'suan-pan';
import 'suan-pan/tutor';
import 'suan-pan/vue';
import { ref } from 'vue';

defineProps<{ title: string }>();
const text = ref('804');
const count = ref('7');
const locked = ref(false);
const small = ref('0');
const answer = ref('');

function limit(abacus: SuanPan) {
  if (abacus.valueAsNumber > 100) abacus.undo();
  else small.value = abacus.value;
}
</script>

<template>
  <form>
    <h1>{{ title }}</h1>

    <input v-model="text" />
    <input v-model="locked" type="checkbox" />
    <suan-pan
      :value="text"
      name="bound"
      :disabled="locked || undefined"
      @input="text = $event.target.value"
    />

    <suan-pan v-model="count" name="count" />
    <p id="count">{{ count }}</p>

    <suan-pan name="uncontrolled" defaultValue="36" look="flat" />

    <suan-pan name="limited" :value="small" @input="limit($event.target)" />
    <p id="small">{{ small }}</p>

    <suan-pan-tutor expression="1 + 2" @tutor-complete="answer = $event.detail.value" />
    <p id="answer">{{ answer }}</p>
  </form>
</template>
