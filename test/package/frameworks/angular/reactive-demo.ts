import { Component, CUSTOM_ELEMENTS_SCHEMA, input } from '@angular/core';
import { FormControl, FormGroup, ReactiveFormsModule } from '@angular/forms';
import 'suan-pan';

@Component({
  selector: 'app-reactive-demo',
  imports: [ReactiveFormsModule],
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <form [formGroup]="form">
      <h1>{{ title() }}</h1>

      <input #box [value]="amount.value" (input)="amount.setValue(box.value)" />
      <input #lock type="checkbox" (change)="lock.checked ? amount.disable() : amount.enable()" />
      <suan-pan name="bound" ngDefaultControl formControlName="amount" />
    </form>
  `,
})
export class ReactiveDemo {
  readonly title = input('');
  readonly amount = new FormControl('804');
  readonly form = new FormGroup({ amount: this.amount });
}
