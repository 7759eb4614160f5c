# A book with no Latin letter in anything that a player is shown. It leaves every default label to the product.
format: 1
id: "книга"
language: ru
title: Маяк
author: Аноним
version: "2"
description: Одна лестница.
start: start
inventory: {slots: 2}
values:
  courage: {name: Отвага, description: Для тьмы., start: 1d6, visible: true}
resources:
  breath: {name: Дыхание, max: 30}
items:
  copper: {name: Медь, currency: true}
  lamp: {name: Лампа, description: Светит.}
  rope: {name: Верёвка}
  oil: {name: Масло, use: {effects: [gain: {breath: 1}]}}
statuses:
  wet: {name: Сырость}
classes:
  keeper: {name: Смотритель, description: Знает часы., effects: [gain: {courage: 2}]}
  fowler: {name: Птицелов}
traits:
  knacks:
    name: Навыки
    pick: {min: 0, max: 2}
    options: {dogs: {name: Псы}, nose: {name: Нюх}, ear: {name: Слух}}
shops:
  chandler: {name: Лавка, currency: copper, sells: {rope: 2, oil: {price: 1, stock: 2}}, buys: {lamp: 1}}
combats:
  rats:
    health: breath
    enemies: [{health: 90, turn: {effects: [lose: {breath: 1d2}]}}, {health: 20}]
    actions:
      - label: Ударить
        test: {roll: [2d6, courage], difficulty: 1d4, succeeds: at_least}
        success: {effects: [lose: {foe.health: [1d4, 20]}], goto: here}
        failure: here
    victory: lit
    defeat: spent
scenes:
  start:
    title: Причал
    enter_once: [gain: {lamp: 1, copper: 7, wet: 1}]
    text: Вода бежит.
    actions:
      - {label: Торговать, goto: shop}
      - {label: Лезть, cost: {breath: 1}, test: {name: Ловкость, roll: [2d6, -1], difficulty: 7}, success: here, failure: here}
      - {label: Драться, goto: cellar}
  shop:
    title: Арка
    shop: chandler
    actions: [{label: Уйти, goto: start}]
  cellar: {title: Погреб, combat: rats}
pages:
  rules: {title: Правила, text: Бросайте кости.}
endings:
  lit: {title: Свет, text: Корабль уходит., keeps: [copper]}
  spent: {title: Тьма, failure: true}
