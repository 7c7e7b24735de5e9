import { Component, CUSTOM_ELEMENTS_SCHEMA, input, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { SuanPan } from 'suan-pan';
import 'suan-pan/tutor';

@Component({
  selector: 'app-demo',
  imports: [FormsModule],
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <form>
      <h1>{{ title() }}</h1>

      <input name="text" [(ngModel)]="text" />
      <input name="locked" type="checkbox" [(ngModel)]="locked" />
      <suan-pan name="bound" ngDefaultControl [(ngModel)]="text" [disabled]="locked()" />

      <suan-pan name="uncontrolled" value="36" look="flat" />

      <suan-pan name="limited" #limited [value]="small()" (input)="limit(limited)" />
      <p id="small">{{ small() }}</p>

      <suan-pan-tutor expression="1 + 2" (tutor-complete)="answer.set($any($event).detail.value)" />
      <p id="answer">{{ answer() }}</p>
    </form>
  `,
})
export class Demo {
  readonly title = input('');
  readonly text = signal('804');
  readonly locked = signal(false);
  readonly small = signal('0');
  readonly answer = signal('');

  limit(abacus: SuanPan) {
    if (abacus.valueAsNumber > 100) abacus.undo();
    else this.small.set(abacus.value);
  }
}
