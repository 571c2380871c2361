evidence:
  answered:
  - objects:
      detail: metadata
      filter:
        owned-by: 00000003-0000-4000-8000-000000000003
      kind: Pod
      namespace: foreground
  - objects:
      detail: metadata
      filter:
        owned-by: 00000001-0000-4000-8000-000000000001
      kind: Pod
      namespace: foreground
  - objects:
      detail: metadata
      filter:
        owned-by: 00000003-0000-4000-8000-000000000003
      kind: ReplicaSet.apps
      namespace: foreground
  - objects:
      detail: metadata
      filter:
        owned-by: 00000001-0000-4000-8000-000000000001
      kind: ReplicaSet.apps
      namespace: foreground
  discovery:
    broken: {}
    resources:
    - aliases:
      - po
      deletable: true
      kind: Pod
      namespaced: true
      plural: pods
      versions:
      - v1
    - aliases:
      - rs
      deletable: true
      kind: ReplicaSet.apps
      namespaced: true
      plural: replicasets
      versions:
      - v1
  objects:
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:02Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:20Z"
      finalizerManagers:
        mesh.example.com/drain: kubectl-patch
      finalizers:
      - mesh.example.com/drain
      generateName: web-5bb58dc47c-
      labels:
        app: web
        pod-template-hash: 5bb58dc47c
      name: web-5bb58dc47c-xrkhn
      namespace: foreground
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: web-5bb58dc47c
        uid: 00000001-0000-4000-8000-000000000001
      uid: 00000006-0000-4000-8000-000000000006
    spec:
      containers:
      - image: lab.test/busybox:1
        name: busybox
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-8s5gf
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: kube-api-access-8s5gf
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:12Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:58:06Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:12Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:12Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:58:04Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://dba278a2aa8adb0762752981f8ad65e80820b6bfca869a3c0b2393612f326926
        image: lab.test/busybox:1
        name: busybox
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:08Z"
      phase: Failed
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:57:39Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:03Z"
      finalizerManagers: {}
      finalizers:
      - foregroundDeletion
      labels:
        app: web
      name: web
      namespace: foreground
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: lab.test/busybox:1
            name: busybox
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:57:49Z"
        message: ReplicaSet "web-5bb58dc47c" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      - lastTransitionTime: "2025-01-01T11:59:08Z"
        message: Deployment does not have minimum availability.
        reason: MinimumReplicasUnavailable
        status: "False"
        type: Available
      failed: 0
      numberReady: 0
      readyReplicas: 0
  - detail: full
    kind: ReplicaSet.apps
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:57:48Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:05Z"
      finalizerManagers: {}
      finalizers:
      - foregroundDeletion
      labels:
        app: web
        pod-template-hash: 5bb58dc47c
      name: web-5bb58dc47c
      namespace: foreground
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: web
        uid: 00000003-0000-4000-8000-000000000003
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: web
            pod-template-hash: 5bb58dc47c
        spec:
          containers:
          - image: lab.test/busybox:1
            name: busybox
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 0
question:
  overdue: 2
  topic:
    objects:
    - kind: Deployment.apps
      name: web
      namespace: foreground
time: "2025-01-01T12:00:00.623275665Z"
