// Angular's own packages are only half compiled. Its CLI finishes them in the build; here the page does, which saves installing that.
import '@angular/compiler';
import { Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { Pairs } from './pairs.component';

@Component({
  selector: 'app-root',
  imports: [Pairs],
  template: `<app-pairs [words]="words" />`,
})
export class App {
  readonly words = [
    ['sun', 'sol'],
    ['sea', 'mar'],
  ];
}

void bootstrapApplication(App);
